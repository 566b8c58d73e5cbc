package views

import (
	"encoding/json"
	"fmt"
	"hash/crc32"

	"fourinarow/static"
	"fourinarow/views/i18n"
)

func (r *Renderer) manifestWords() map[string]string {
	name := r.Text(i18n.Say("site.name"))
	return map[string]string{
		"name": name, "short_name": name, "description": r.Text(i18n.Say("site.description")), "lang": r.Tag(), "dir": r.direction(),
	}
}

// manifestAddress names the language, since a browser sends no cookie for a manifest.
// It changes with the words too, so that the answer can be kept for good.
func (r *Renderer) manifestAddress() (string, error) {
	shared, err := static.Path("manifest.webmanifest")
	return fmt.Sprintf("%s?language=%s&words=%x", shared, r.Tag(), crc32.ChecksumIEEE(fmt.Append(nil, r.manifestWords()))), err
}

// Manifest adds the renderer's words to the members of the web app manifest that every language shares.
func (r *Renderer) Manifest(shared []byte) ([]byte, error) {
	var members map[string]json.RawMessage
	if err := json.Unmarshal(shared, &members); err != nil {
		return nil, err
	}
	for member, text := range r.manifestWords() {
		members[member], _ = json.Marshal(text) // a string always can be
	}
	return json.Marshal(members)
}
