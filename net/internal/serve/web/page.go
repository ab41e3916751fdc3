//go:build !js

package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"
)

// mediaTypes is all that the page is made of. The system's own table will not do: on Windows other
// programs rewrite it, and browsers refuse a script of the wrong type.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".jpg":  "image/jpeg",
	".png":  "image/png",
	".txt":  "text/plain; charset=utf-8",
	".wasm": "application/wasm",
}

// page serves index.html and the small files that it loads.
type page struct{ files fs.FS }

func (p page) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.serve(w, r, cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html"))
}

func (p page) serve(w http.ResponseWriter, r *http.Request, name string) {
	if p.files != nil && mediaTypes[path.Ext(name)] != "" {
		if content, err := fs.ReadFile(p.files, name); err == nil {
			serveBytes(w, r, name, entityTag(content), content)
			return
		}
	}
	http.NotFound(w, r)
}

func serveBytes(w http.ResponseWriter, r *http.Request, name, tag string, content []byte) {
	w.Header().Set("Content-Type", mediaTypes[path.Ext(name)])
	w.Header().Set("ETag", tag)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

// entityTag is weak, because it stands for a file whether or not that is compressed on the way.
func entityTag(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf(`W/"%x"`, sum[:12])
}
