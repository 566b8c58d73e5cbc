package limit

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestALimiterForgetsTheAddressSeenLeastLately(t *testing.T) {
	l, now := newLimiter(1, 1), time.Now()
	require.NoError(t, l.Take("192.0.2.1", now))
	for i := range 2 * maxClients {
		require.NoError(t, l.Take(fmt.Sprintf("10.0.%d.%d", i/256, i%256), now))
		require.Error(t, l.Take("192.0.2.1", now), "a flood of other addresses must not free it")
	}
	assert.Equal(t, maxClients, l.buckets.Len())
}
