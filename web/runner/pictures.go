package runner

import (
	"fmt"
	"slices"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/compiler/picture"
	"github.com/dxplay/dxplay/web/internal/service"
)

const (
	// A run shows its pictures so far this often, unless that would take more than a tenth of its time.
	progressInterval = 100 * time.Millisecond
	progressShare    = 10

	// longestSide is the most that browsers give a canvas.
	longestSide = 1 << 14
)

// readTextures decodes the files whose buffers the form has, and gives those buffers their sizes.
func readTextures(files []playground.File, form *offload.Form) (textures []playground.Texture, err error) {
	for _, file := range files {
		i := slices.IndexFunc(form.Buffers, func(b offload.FormBuffer) bool { return b.Name == file.Name })
		if i < 0 || !form.Buffers[i].TakesPicture() {
			continue
		}
		texture, err := picture.Texture(file.Name, file.Data)
		if err != nil {
			return nil, fmt.Errorf("the picture for %s cannot be read: %w", file.Name, err)
		}
		form.Buffers[i].Size = fmt.Sprint(texture.Width, ", ", texture.Height)
		form.Buffers[i].Width = texture.Width
		textures = append(textures, texture)
	}
	return textures, nil
}

// pictures draws the buffers that have a width in the form, unless they are too large to show.
func pictures(buffers []playground.RunBuffer, form *offload.Form) (all []service.Picture) {
	for _, shown := range form.Buffers {
		i := slices.IndexFunc(buffers, func(b playground.RunBuffer) bool { return b.Name == shown.Name })
		if i < 0 || shown.Width == 0 || buffers[i].Len/buffers[i].Columns > picture.MaxTexels {
			continue
		}
		buffer := buffers[i]
		if chosen, isUniform := shown.Layout.Format(); isUniform {
			buffer.Format = chosen
		}
		image, err := picture.Image(buffer, shown.Width)
		if err == nil && max(image.Rect.Dx(), image.Rect.Dy()) <= longestSide {
			all = append(all, service.Picture{Buffer: shown.Name, Width: image.Rect.Dx(), Height: image.Rect.Dy(), Pixels: image.Pix})
		}
	}
	return all
}

// progressReporter returns a function that reports the pictures which a run is drawing. A short run reports none.
func progressReporter(form *offload.Form, report func(service.Ran)) func(playground.RunProgress) {
	due := time.Now().Add(progressInterval)
	return func(progress playground.RunProgress) {
		start := time.Now()
		if progress.Done == 0 || start.Before(due) {
			return
		}
		written := slices.DeleteFunc(progress.Buffers, func(b playground.RunBuffer) bool { return !b.Writable })
		report(service.Ran{Pictures: pictures(written, form), Percent: 100 * progress.Done / max(progress.Total, 1)})
		due = time.Now().Add(max(progressInterval, progressShare*time.Since(start)))
	}
}
