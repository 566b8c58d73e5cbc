package compute

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAServerThatIsNeverIdleStillJudges(t *testing.T) {
	onBench(t, 2, func(t *testing.T, b *bench) {
		b.keepAsking(pageFrom(greedyAddress), 10)
		time.Sleep(time.Second)
		began := time.Now()
		err := (&Judge{Pool: b.Pool}).runToEnd(t.Context(), func(ctx context.Context) error {
			sleep(ctx, 300*time.Millisecond)
			return ctx.Err()
		})
		require.NoError(t, err)
		assert.GreaterOrEqual(t, time.Since(began), idleWait, "it gives way first")
		assert.Less(t, time.Since(began), 10*time.Second)
	})
}
