# FOURINAROW_DOMAIN=four.example docker compose -f cmd/release/compose.yaml up --build --detach
name: fourinarow

services:
  fourinarow:
    build:
      context: ../..
      dockerfile: cmd/release/Containerfile
    image: fourinarow
    # Variables and not flags, so that the health check finds the server too.
    environment:
      FOURINAROW_DOMAIN: ${FOURINAROW_DOMAIN:?name the domain that leads to this machine}
      FOURINAROW_BACKUPS: /data/backups
    ports: ["80:80", "443:443"]
    volumes: ["data:/data"]
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 0

volumes:
  data:
