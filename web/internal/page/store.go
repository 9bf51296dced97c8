package page

import (
	"errors"
	"fmt"

	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// store is IndexedDB, through web/glue/store.ts.
type store struct{}

func (store) glue() app.Value { return app.Window().Get("dxplay").Get("store") }

// call runs one of the glue's functions that give a promise.
func (s store) call(function string, done func(app.Value, error), args ...any) {
	ui.Await(s.glue().Call(function, args...), func(result app.Value) { done(result.Get("value"), storeError(result.Get("error"))) })
}

func storeError(exception app.Value) error {
	if exception.IsUndefined() {
		return nil
	}
	message := exception.Get("message").String()
	switch exception.Get("name").String() {
	case "QuotaExceededError":
		return model.ErrFull
	case "ConstraintError":
		return model.ErrChanged
	case "NotFoundError":
		return errors.New(message)
	}
	return fmt.Errorf("the browser's storage is blocked or broken (%s)", message)
}

func recordFromJS(object app.Value) model.Record {
	record := model.Record{
		ID: object.Get("id").String(), Digest: object.Get("digest").String(), Header: object.Get("header").String(),
		Elsewhere: object.Get("elsewhere").Truthy(),
	}
	if files := object.Get("files"); files.Truthy() {
		for i := range files.Length() {
			record.Files = append(record.Files, bytesFromJS(files.Index(i)))
		}
	}
	return record
}

func (s store) List(done func([]model.Record, error)) {
	s.call("list", func(array app.Value, err error) {
		var records []model.Record
		for i := 0; err == nil && i < array.Length(); i++ {
			records = append(records, recordFromJS(array.Index(i)))
		}
		done(records, err)
	})
}

func (s store) Read(id string, done func(model.Record, error)) {
	s.call("read", func(object app.Value, err error) {
		if err != nil {
			done(model.Record{}, err)
			return
		}
		done(recordFromJS(object), nil)
	}, id)
}

func (s store) Write(record model.Record, over string, done func(error)) {
	object := map[string]any{"id": record.ID, "digest": record.Digest, "header": record.Header, "files": nil}
	if record.Files != nil {
		files := app.Window().Get("Array").New()
		for _, data := range record.Files {
			files.Call("push", ui.BytesToJS(data))
		}
		object["files"] = files
	}
	s.call("write", func(_ app.Value, err error) { done(err) }, object, over)
}

func (s store) Delete(id string, done func(error)) {
	s.call("remove", func(_ app.Value, err error) { done(err) }, id)
}

func (s store) Claim(id string)     { s.glue().Call("claim", id) }
func (s store) LastClaimed() string { return s.glue().Call("lastClaimed").String() }

// guardWorkspaces keeps the list up to date with other tabs, and has the browser ask before unsaved work is closed.
func guardWorkspaces(m *model.Model) {
	store{}.glue().Call("watch", ui.Callback(func([]app.Value) { m.ListWorkspaces() }))
	// The answer cannot wait for ui.Later. The model is at rest whenever the browser has an event to give.
	app.Window().Call("addEventListener", "beforeunload", app.FuncOf(func(_ app.Value, args []app.Value) any {
		if m.Leave() {
			args[0].Call("preventDefault")
		}
		return nil
	}))
}

// localStorage is the browser's. go-app's own wrapper would read each value as JSON.
type localStorage struct{}

func (localStorage) object() app.Value { return app.Window().Get("localStorage") }

func (s localStorage) Keys() []string {
	keys := make([]string, s.object().Length())
	for i := range keys {
		keys[i] = s.object().Call("key", i).String()
	}
	return keys
}

func (s localStorage) Get(key string) string {
	value := s.object().Call("getItem", key)
	if value.IsNull() {
		return ""
	}
	return value.String()
}

func (s localStorage) Remove(key string) { s.object().Call("removeItem", key) }
