package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDigitsOfEveryScriptBecomePlain(t *testing.T) {
	for _, digits := range []string{"0123456789", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹", "０１２３４５６７８９", "०१२३४५६७८९", "𝟘𝟙𝟚𝟛𝟜𝟝𝟞𝟟𝟠𝟡"} {
		assert.Equal(t, "0123456789", PlainDigits(digits))
	}
	assert.Equal(t, "عمود 4, 四 ² d1", PlainDigits("عمود ٤, 四 ² d1"))
}
