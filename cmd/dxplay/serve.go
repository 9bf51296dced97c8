package main

import (
	"cmp"
	"flag"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/dxplay/dxplay/web/site"
)

var serveCommand = command{
	name: "serve", arguments: "[-addr HOST:PORT]",
	summary:  "Serve the playground on this machine, building it first if need be.",
	examples: []string{"", "-addr 127.0.0.1:9000"},
	setUp: func(flags *flag.FlagSet) func([]string) {
		address := flags.String("addr", "127.0.0.1:8080", "`address` to listen on; with no host, loopback; with port 0, any free port")
		return func(operands []string) {
			if len(operands) > 0 {
				failUsage("serve takes no input; give the address with -addr")
			}
			serve(*address)
		}
	},
}

// serve binds to loopback unless the address names another host.
func serve(address string) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		failUsage("-addr must be HOST:PORT, such as 127.0.0.1:8080")
	}
	// Listening first reports a port that is taken before a build of minutes, not after.
	listener, err := net.Listen("tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port))
	if err != nil {
		fail("%v; choose another address with -addr", err)
	}
	handler := must(site.Handler(must(site.Files())))
	fmt.Printf("The playground is at http://%s/\n", listener.Addr())
	server := http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	check(server.Serve(listener))
}
