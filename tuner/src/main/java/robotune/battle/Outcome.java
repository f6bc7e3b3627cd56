package robotune.battle;

/** How a battle ended. Only a failure of our own tooling is a {@link BattleException}. */
public sealed interface Outcome permits BattleResult, NoContest {

  /** The scores, for a caller that cannot go on without them. */
  BattleResult orThrow();
}
