package page

import (
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/view"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// components has a row for each view in the model's table.
var components = map[string]func(*model.Model) app.UI{
	model.DXILView:    func(m *model.Model) app.UI { return &view.DXIL{DXIL: m.DXIL(), Do: m} },
	model.PassesView:  func(m *model.Model) app.UI { return &view.Passes{Passes: m.Passes(), Do: m} },
	model.HexView:     func(m *model.Model) app.UI { return &view.Hex{Hex: m.Hex(), Do: m} },
	model.SummaryView: func(m *model.Model) app.UI { return &view.Summary{Summary: m.Summary(), Do: m} },
	model.RunView:     func(m *model.Model) app.UI { return &view.Run{Run: m.Run(), Do: m} },
	model.GraphView:   func(m *model.Model) app.UI { return &view.Graph{Graph: m.Graph(), Do: m} },
	model.CompareView: func(m *model.Model) app.UI { return &view.Compare{Compare: m.Compare(), Do: m} },
}
