package db

import "fourinarow/engine/player"

// maxTakenBack is how many of a player's taken-back discs are kept. The oldest give way.
const maxTakenBack = 100

func takenBackFields(t *player.TakenBack) []any { return []any{moves{&t.Game}, micros{&t.Began}} }

// TakenBack lists the discs that a player took back with Undo and that are yet to be judged, newest first.
func (s *Store) TakenBack(id string) ([]player.TakenBack, error) {
	return list(s.reads, takenBackFields,
		`SELECT game, began FROM taken_back WHERE player = ? ORDER BY began DESC, length(game) DESC, game`, id)
}

func (tx *transaction) keepTakenBack(id string, t player.TakenBack) error {
	if err := tx.exec(`REPLACE INTO taken_back (game, began, player) VALUES (?, ?, ?)`, append(takenBackFields(&t), id)...); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM taken_back WHERE player = ?1 AND game IN (
		SELECT game FROM taken_back WHERE player = ?1 ORDER BY began DESC, length(game) DESC LIMIT -1 OFFSET ?2)`, id, maxTakenBack)
}

// dropTakenBack forgets a disc that has been judged.
func (tx *transaction) dropTakenBack(id string, t player.TakenBack) error {
	return tx.exec(`DELETE FROM taken_back WHERE player = ? AND game = ?`, id, t.Game.String())
}
