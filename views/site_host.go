package views

import (
	"net/mail"
	"net/url"
)

// Host is what the pages say of whoever runs this server.
type Host struct {
	Contact      string // an address or a notice, as plain text
	DailyBackups bool
}

// ContactLink is where the contact leads if all of it is an email address or a web address.
func (h Host) ContactLink() string {
	if email, err := mail.ParseAddress(h.Contact); err == nil && email.Address == h.Contact {
		return "mailto:" + url.PathEscape(h.Contact)
	}
	if u, err := url.Parse(h.Contact); err == nil && (u.Scheme == "https" || u.Scheme == "http") && u.Host != "" && u.String() == h.Contact {
		return h.Contact
	}
	return ""
}
