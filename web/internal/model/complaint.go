package model

// A complaint is a notice that something could not be done as things stood. It goes once that may have changed.
type complaint struct {
	text  string
	asked int // how many compiles had been asked for
}

// complain shows a notice until the next compile, download or copy.
func (m *Model) complain(text string) {
	m.notice = text
	m.complaint = complaint{text, m.compiled.asked}
}

func (m *Model) withdrawComplaint() {
	if m.notice == m.complaint.text {
		m.notice = ""
	}
	m.complaint = complaint{}
}

func (m *Model) settleComplaint() {
	if m.complaint.asked != m.compiled.asked {
		m.withdrawComplaint()
	}
}

// save downloads a file.
func (m *Model) save(name string, data []byte) {
	m.withdrawComplaint()
	m.host.Transfer.Save(name, data)
}
