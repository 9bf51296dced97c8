package ir

import "slices"

// A CallGraph lists, for each function, its calls of functions that have a body, in order.
type CallGraph map[*Function][]*Value

// CallGraph returns m's calls as they are now. It reads only the functions that make such calls,
// so it costs next to nothing once they are inlined.
func (m *Module) CallGraph() CallGraph {
	graph := CallGraph{}
	for callee := range m.Definitions() {
		for _, call := range callee.Calls() {
			if caller := call.Block.Func; graph[caller] == nil {
				graph.addCaller(caller)
			}
		}
	}
	return graph
}

func (graph CallGraph) addCaller(f *Function) {
	for v := range f.Instructions() {
		if v.CallsDefinition() {
			graph[f] = append(graph[f], v)
		}
	}
}

// CallsDefinition reports whether v calls a function that has a body.
func (v *Value) CallsDefinition() bool {
	callee := v.Callee()
	return callee != nil && callee.first != nil
}

// BottomUp returns the roots and all that they call, each function after its callees.
// If they recurse there is no such order, and it returns the calls of the first cycle instead.
func (graph CallGraph) BottomUp(roots []*Function) (order []*Function, recursion []*Value) {
	followed := map[*Function]int{} // how many of each function's calls
	finished := map[*Function]bool{}
	for _, f := range roots {
		var path []*Value // the calls that lead from the root to f
		for !finished[f] {
			if followed[f] == len(graph[f]) {
				finished[f] = true
				order = append(order, f)
				if len(path) > 0 {
					f = path[len(path)-1].Block.Func
					path = path[:len(path)-1]
				}
				continue
			}
			call := graph[f][followed[f]]
			followed[f]++
			callee := call.Callee()
			if finished[callee] {
				continue
			}
			path = append(path, call)
			if followed[callee] > 0 { // entered and not finished, so it is on the path
				start := slices.IndexFunc(path, func(v *Value) bool { return v.Block.Func == callee })
				return nil, path[start:]
			}
			f = callee
		}
	}
	return order, nil
}
