package model

import (
	"bytes"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/container"
	"github.com/dxplay/dxplay/web/permalink"
)

// openContainer opens a tab on a container that change has made out of the first example's, and returns that one too.
func openContainer(t *testing.T, change func(data []byte)) (b *tab, original []byte) {
	t.Helper()
	original = playground.Compile(openTab(memory{}, "").request()).Container
	data := bytes.Clone(original)
	change(data)
	fragment, err := permalink.Encode(permalink.State{Request: playground.Request{Files: []playground.File{{Name: "mine.dxbc", Data: data}}}})
	if err != nil {
		t.Fatal(err)
	}
	return openTab(memory{}, "#"+fragment), original
}

func TestAnOpenedFileIsSavedSignedOrAPartAtATime(t *testing.T) {
	b, original := openContainer(t, func(data []byte) { container.Sign(data, container.Unsigned) })
	b.DownloadSigned()
	expect(t, "the signed file", b.saved["mine.signed.dxbc"], original)

	b.OpenView(HexView)
	b.wait()
	b.hex.ChooseByte(4)
	expect(t, "the part of the header", b.hex.PartName(), "")
	b.hex.ChooseByte(bytes.Index(original, []byte("OSG1")) + 9)
	b.SavePart()
	expect(t, "an empty signature", b.saved["mine.OSG1.bin"], []byte{0, 0, 0, 0, 8, 0, 0, 0})
}

func TestADamagedFileIsNotSignedAndTheNoticeGoesWithItsCause(t *testing.T) {
	b, _ := openContainer(t, func(data []byte) { data[bytes.Index(data, []byte("SFI0"))+8] ^= 1 })
	b.DownloadSigned()
	b.wait()
	expect(t, "the downloads", len(b.saved), 0)
	expectText(t, b.Notice(), "only a valid container is signed")
	b.Download(Container)
	b.wait()
	expect(t, "the notice after a download", b.Notice(), "")

	b.EditSource("not IR")
	b.Download(Container)
	b.wait()
	expectText(t, b.Notice(), "Nothing was downloaded")
	b.EditSource("")
	b.wait()
	expect(t, "the notice after an edit", b.Notice(), "")
}
