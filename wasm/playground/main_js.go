// Playground is the site's main WebAssembly program. Its argument says whether it is the page or the compile worker.
package main

import "github.com/dxplay/dxplay/web"

func main() { web.Main() }
