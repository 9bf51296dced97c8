// Playground is the site's main WebAssembly program. Its argument says whether it is the page or the compile worker.
package main

import (
	"os"

	"github.com/dxplay/dxplay/web"
)

func main() {
	if os.Args[1] == "worker" {
		web.ServeCompiles()
	} else {
		web.ShowPage()
	}
}
