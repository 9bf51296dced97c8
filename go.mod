module github.com/dxplay/dxplay

go 1.26
