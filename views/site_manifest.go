package views

import (
	"encoding/json"
	"fmt"
	"hash/crc32"

	"fourinarow/static"
	"fourinarow/views/i18n"
)

func (e *Edition) manifestWords() map[string]string {
	name := e.Text(i18n.Say("site.name"))
	return map[string]string{
		"name": name, "short_name": name, "description": e.Text(i18n.Say("site.description")), "lang": e.Tag(), "dir": e.direction(),
	}
}

// manifestAddress names the language, since a browser sends no cookie for a manifest.
// It changes with the words too, so that the answer can be kept for good.
func (e *Edition) manifestAddress() (string, error) {
	shared, err := static.Path("manifest.webmanifest")
	return fmt.Sprintf("%s?language=%s&words=%x", shared, e.Tag(), crc32.ChecksumIEEE(fmt.Append(nil, e.manifestWords()))), err
}

// Manifest adds the edition's words to the members of the web app manifest that every language shares.
func (e *Edition) Manifest(shared []byte) ([]byte, error) {
	var members map[string]json.RawMessage
	if err := json.Unmarshal(shared, &members); err != nil {
		return nil, err
	}
	for member, text := range e.manifestWords() {
		members[member], _ = json.Marshal(text) // a string always can be
	}
	return json.Marshal(members)
}
