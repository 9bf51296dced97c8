package page

import (
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/model"
)

func TestEveryViewHasAComponent(t *testing.T) {
	for _, tab := range model.Views {
		if components[tab.Value] == nil {
			t.Errorf("%s has none", tab.Label)
		}
	}
}

func TestPrerenderedPageHasTheExampleAndEveryLabelledOption(t *testing.T) {
	html := Prerender()
	wanted := []string{"%square = mul", "dx.op.threadId"}
	for _, option := range playground.Options() {
		wanted = append(wanted, option.Label)
	}
	for _, text := range wanted {
		if !strings.Contains(html, text) {
			t.Errorf("%q is missing", text)
		}
	}
}
