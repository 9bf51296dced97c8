//go:build !js

package browsertest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// A firefox is a tab in Firefox, driven by WebDriver BiDi. Its test fails on any console error.
type firefox struct {
	tab
	socket  *websocket.Conn
	context string
	lastID  int
}

type object = map[string]any

func newFirefox(t *testing.T) *firefox {
	path := findProgram(t, "DXPLAY_FIREFOX", "firefox", "firefox-esr")
	_, base := serve(t, siteHandler(t))
	f, profile := &firefox{}, t.TempDir()
	f.tab = tab{TB: t, browser: f, base: base, downloads: t.TempDir()}
	preferences := fmt.Sprintf("user_pref(\"browser.download.folderList\", 2);\nuser_pref(\"browser.download.dir\", %q);\n", f.downloads)
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o666))

	process := exec.Command(path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	check(t, process.Start())
	t.Cleanup(func() {
		defer time.AfterFunc(10*time.Second, func() { _ = process.Process.Kill() }).Stop()
		if f.socket != nil {
			_ = f.send("browser.close", object{}, new(any)) // it may close before it answers
		}
		_ = process.Wait()
	})
	f.connect(profile)
	return f
}

func (f *firefox) connect(profile string) {
	var server struct {
		Port int `json:"ws_port"`
	}
	for deadline := time.Now().Add(patience); server.Port == 0; time.Sleep(50 * time.Millisecond) {
		data, err := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		err = errors.Join(err, json.Unmarshal(data, &server))
		if err != nil && time.Now().After(deadline) {
			f.Fatal("Firefox did not start: ", err)
		}
	}
	var err error
	f.socket, _, err = websocket.Dial(context.Background(), fmt.Sprintf("ws://127.0.0.1:%d/session", server.Port), nil)
	check(f, err)
	f.socket.SetReadLimit(-1)
	var created struct{ Context string }
	check(f, f.send("session.new", object{"capabilities": object{}}, new(any)))
	check(f, f.send("browsingContext.create", object{"type": "tab"}, &created))
	f.context = created.Context
	check(f, f.send("session.subscribe", object{"events": []string{"log.entryAdded"}, "contexts": []string{f.context}}, new(any)))
}

func (f *firefox) send(method string, params object, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	f.lastID++
	err := wsjson.Write(ctx, f.socket, object{"id": f.lastID, "method": method, "params": params})
	for err == nil {
		var message struct {
			ID             int
			Error, Message string
			Result         json.RawMessage
			Params         struct{ Level, Text string }
		}
		err = wsjson.Read(ctx, f.socket, &message)
		switch {
		case message.Params.Level == "error":
			f.Error("console: ", message.Params.Text)
		case message.Error != "":
			return errors.New(message.Error + ": " + message.Message)
		case message.ID == f.lastID:
			return json.Unmarshal(message.Result, result)
		}
	}
	return err
}

func (f *firefox) navigate(url string) error {
	return f.send("browsingContext.navigate", object{"context": f.context, "url": url, "wait": "complete"}, new(any))
}

func (f *firefox) evaluate(expression string) (string, error) {
	var reply struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.send("script.evaluate", object{"expression": expression, "target": object{"context": f.context}, "awaitPromise": true}, &reply)
	if reply.ExceptionDetails != nil {
		err = errors.New(reply.ExceptionDetails.Text)
	}
	return reply.Result.Value, err
}
