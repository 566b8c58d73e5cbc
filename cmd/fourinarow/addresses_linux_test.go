//go:build long

package main_test

import (
	"bufio"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// onNetwork starts and stops a server in a network namespace of its own, which reaches nothing, and gives all that it printed.
// The namespace has three interfaces: one that is down, a containers' bridge, and the home network's with that address.
func onNetwork(t *testing.T, database, address, setUp string) string {
	t.Helper()
	cmd := program(t, "--addr", ":8080", "--db", database)
	script := `set -e; PATH=$PATH:/usr/sbin; ip link set lo up
		link() { ip link add $1 type veth peer name $1-peer; ip address add $2/24 dev $1; }
		up() { ip link set $1 up; ip link set $1-peer up; until ip link show $1 | grep -q 'state UP'; do sleep 0.1; done; }
		link unused 10.0.0.1; link bridge0 172.17.0.1; link home ` + address + `; up home
		` + setUp + `
		exec "$@" 2>&1`
	cmd.Args = append([]string{"unshare", "--map-root-user", "--net", "sh", "-c", script, "sh", cmd.Path}, cmd.Args[1:]...)
	cmd.Path = findProgram(t, "unshare")
	cmd.Env, cmd.Stderr = append(cmd.Env, "container="), t.Output()
	output, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	var printed strings.Builder
	for lines := bufio.NewScanner(output); lines.Scan(); {
		printed.WriteString(lines.Text() + "\n")
		if strings.HasPrefix(lines.Text(), "Its database") {
			require.NoError(t, cmd.Process.Signal(syscall.SIGTERM))
		}
	}
	require.NoError(t, cmd.Wait(), printed.String())
	return printed.String()
}

func TestTheAdvertisedAddressIsTheDefaultRoutesAndAChangeIsLogged(t *testing.T) {
	t.Parallel()
	findProgram(t, "ip")
	if exec.Command(findProgram(t, "unshare"), "--map-root-user", "--net", "true").Run() != nil {
		t.Skip("this user cannot make a network namespace")
	}
	const routed = "up bridge0; ip route add default via 192.168.1.1"
	database := newDatabase(t)
	for _, setUp := range []string{routed, "# no route, and a bridge with no container"} {
		printed := onNetwork(t, database, "192.168.1.20", setUp)
		assert.Contains(t, printed, "On your network it is at http://192.168.1.20:8080\n")
		assert.NotContains(t, printed, "level=")
	}
	assert.Regexp(t, `level=WARN msg="the server's address has changed.* before=http://192.168.1.20:8080 now=http://192.168.1.31:8080 remedy=`,
		onNetwork(t, database, "192.168.1.31", routed))
}
