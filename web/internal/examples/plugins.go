package examples

// A Plugin is a folder of compiler/plugin/examples, which the site offers as a file.
type Plugin struct{ Folder, Name, About string }

// Asset is the stem of that file's name.
func (p Plugin) Asset() string { return "plugin-" + p.Folder }

// Plugins are the example plugins.
var Plugins = []Plugin{
	{"bye", "Bye", "Names each function, given the argument -wave-goodbye."},
	{"reachable", "Reachable", "An analysis: the integers that reach each block."},
	{"duplicate", "Duplicate", "Duplicates blocks. It needs Reachable, and a shader with branches."},
	{"opcount", "OpCount", "Counts the operations of the final DXIL, with llir."},
}
