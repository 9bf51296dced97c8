module github.com/dxplay/dxplay

go 1.26

require (
	github.com/klauspost/compress v1.20.5 // indirect
	go.yaml.in/yaml/v3 v3.0.6 // indirect
)
