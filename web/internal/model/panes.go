package model

// panes is what the user chose of the layout. The first view is in the state, so that links keep it.
type panes struct {
	second string // the view beside the first; "" for none
	narrow bool   // the window has no room for it
}

// View names the first open view.
func (m *Model) View() string { return m.state.View }

// SecondView names the view beside the first, or is "". A view is never open twice.
func (m *Model) SecondView() string {
	switch {
	case m.panes.narrow:
		return ""
	case m.panes.second == m.state.View:
		return companionOf(m.state.View)
	}
	return m.panes.second
}

// ChosenSecondView is what the user last put in the second pane, whether or not there is room for it.
func (m *Model) ChosenSecondView() string { return m.panes.second }

// companionOf returns the view that is most use beside another.
func companionOf(view string) string {
	if view == DXILView {
		return HexView
	}
	return DXILView
}

// openViews returns one name or two.
func (m *Model) openViews() []string {
	if second := m.SecondView(); second != "" {
		return []string{m.state.View, second}
	}
	return []string{m.state.View}
}

// Shows reports whether a view is open, in either pane.
func (m *Model) Shows(view string) bool { return view == m.state.View || view == m.SecondView() }

// OpenView opens a view in the first pane, unless the second has it.
func (m *Model) OpenView(name string) {
	if !m.Shows(name) {
		m.state.View = name
	}
}

// SetView puts a view in the first pane. If the second had it, the two change places.
func (m *Model) SetView(name string) {
	if name == m.SecondView() {
		m.panes.second = m.state.View
	}
	m.state.View = name
}

// SetSecondView puts a view in the second pane. If the first had it, the two change places.
// A name that is no view's closes the pane.
func (m *Model) SetSecondView(name string) {
	if second := m.SecondView(); name == m.state.View && second != "" {
		m.state.View = second
	}
	m.panes.second = when(isView(name), name)
}

// AddSecondView opens the second pane.
func (m *Model) AddSecondView() { m.panes.second = companionOf(m.state.View) }

// SetNarrow says whether the window lacks room for a second view. One that was open comes back when there is room.
func (m *Model) SetNarrow(narrow bool) { m.panes.narrow = narrow }

// HasRoomForSecondView reports whether a second view could be added.
func (m *Model) HasRoomForSecondView() bool { return !m.panes.narrow && m.panes.second == "" }
