package examples

// A Plugin is a folder of compiler/plugin/examples, which the site offers as a file.
type Plugin struct{ Folder, Name, About string }

// PluginAssetPrefix comes before the folder in the name of a plugin's asset.
const PluginAssetPrefix = "plugin-"

// Plugins returns the example plugins.
func Plugins() []Plugin {
	return []Plugin{
		{"bye", "Bye", "Names each function, given the argument -wave-goodbye."},
		{"reachable", "Reachable", "An analysis: the integers that reach each block."},
		{"duplicate", "Duplicate", "Duplicates blocks. It needs Reachable, and a shader with branches."},
		{"opcount", "OpCount", "Counts the operations of the final DXIL, with llir."},
	}
}
