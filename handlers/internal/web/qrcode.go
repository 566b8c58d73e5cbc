package web

import (
	"net/http"

	qr "github.com/piglig/go-qr"
)

// SendQRCode answers with an image that leads another device to that path of the site.
func (r *Request) SendQRCode(path string) error {
	code, err := qr.EncodeText(r.Origin()+path, qr.Medium)
	if err != nil {
		return badForm(err) // only an absurd host name is too long for a code
	}
	image, err := code.ToPNGBytes(qr.NewQrCodeImgConfig(8, 4))
	if err != nil {
		return err
	}
	return r.Blob(http.StatusOK, "image/png", image)
}
