// Runonly stands for the page's runner in TestRunContainerLinksNoPass.
package main

import (
	"fmt"

	playground "github.com/dxplay/dxplay"
)

func main() { fmt.Println(playground.RunContainer(playground.RunRequest{}).Finished) }
