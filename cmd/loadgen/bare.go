package main

import (
	"context"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"

	"github.com/labstack/echo/v4"

	"fourinarow/cmd/internal/process"
)

// bareVariable makes this program the bare server, which like the game gets a process of its own.
const bareVariable = "LOADGEN_SERVE_BARE"

func (bed *testbed) startBare(ctx context.Context) (*process.Server, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, self)
	cmd.Env = append(os.Environ(), bareVariable+"=1")
	return bed.start(cmd)
}

// serveBare answers a drop, or /solve, with two bytes and no middleware, until it is killed.
func serveBare() {
	listener, err := net.Listen("tcp", process.AnyLoopbackPort)
	if err != nil {
		log.Fatal(err)
	}
	e := echo.New()
	ok := func(c echo.Context) error { return c.String(http.StatusOK, "ok") }
	e.POST("/play", ok)
	e.GET("/solve", ok)
	fmt.Printf("A bare handler is at http://%s\n", listener.Addr())
	log.Fatal(http.Serve(listener, e))
}
