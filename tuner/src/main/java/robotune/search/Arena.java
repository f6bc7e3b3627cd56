package robotune.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import robotune.battle.BattleException;
import robotune.battle.BattleRequest;
import robotune.battle.BattleResult;
import robotune.battle.BattleRunner;
import robotune.battle.NoContest;
import robotune.battle.Outcome;
import robotune.battle.RobotValues;
import robotune.battle.Scenario;
import robotune.config.Subject;
import robotune.run.GenomeRow;
import robotune.run.Phase;
import robotune.run.RunWriter;
import robotune.space.SearchSpace;

/** Fights a run's battles: charges them to the budget, logs them and retires what crashes. */
final class Arena {
  private final Subject subject;
  private final SearchSpace space;
  private final BattleRunner runner;
  private final RunWriter log;
  private final SearchState state;
  private final Runnable afterBattle;

  Arena(
      Subject subject,
      SearchSpace space,
      BattleRunner runner,
      RunWriter log,
      SearchState state,
      Runnable afterBattle) {
    this.subject = subject;
    this.space = space;
    this.runner = runner;
    this.log = log;
    this.state = state;
    this.afterBattle = afterBattle;
  }

  /**
   * Has every genome fight every slot, all in one batch.
   *
   * @return for each genome its results in the slots' order, which stop short if it crashed
   */
  Map<Genome, List<BattleResult>> fight(
      List<Genome> genomes, Scenario scenario, List<Slot> slots, Phase phase) {
    List<CompletableFuture<Outcome>> battles =
        submit(genomes, scenario, slots, BattleRequest.Mode.PLAIN);
    Map<Genome, List<BattleResult>> results = new HashMap<>();
    Iterator<CompletableFuture<Outcome>> next = battles.iterator();
    for (Slot slot : slots) {
      String opponent = scenario.matchups().get(slot.opponent()).label();
      for (Genome genome : genomes) {
        List<BattleResult> own = results.computeIfAbsent(genome, unused -> new ArrayList<>());
        Outcome outcome = judge(genome, await(next.next(), scenario));
        genome.rounds += scenario.rules().rounds();
        genome.lastFought = state.generation;
        if (outcome instanceof BattleResult battle) {
          log.battle(genome.id, state.generation, phase, opponent, slot.seed(), battle);
          if (!genome.crashed) {
            own.add(battle);
          }
        } else if (outcome instanceof NoContest crash && !genome.crashed) {
          retire(genome, opponent, slot, crash);
        }
      }
    }
    return results;
  }

  /** Fights under Robocode's time limit. What comes of that depends on the machine: no log. */
  List<Outcome> fightTimed(Genome genome, Scenario scenario, List<Slot> slots) {
    return submit(List.of(genome), scenario, slots, BattleRequest.Mode.TIMED).stream()
        .map(battle -> await(battle, scenario))
        .toList();
  }

  /** Writes a genome's row in {@code genomes.csv}. */
  void report(Genome genome, double fitness, double error, Phase phase) {
    log.log(
        new GenomeRow(
            state.generation,
            genome.id,
            genome.parents,
            space.config(genome.changes),
            genome.crashed ? Double.NaN : fitness,
            genome.crashed ? Double.NaN : error,
            genome.rounds,
            phase));
  }

  private void retire(Genome genome, String opponent, Slot slot, NoContest crash) {
    genome.crashed = true;
    log.crash(genome.id, space.config(genome.changes), opponent, slot.seed(), crash);
  }

  private List<CompletableFuture<Outcome>> submit(
      List<Genome> genomes, Scenario scenario, List<Slot> slots, BattleRequest.Mode mode) {
    long rounds = (long) genomes.size() * slots.size() * scenario.rules().rounds();
    if (rounds > state.limits.maxRounds() - state.rounds) {
      throw new IllegalStateException(rounds + " more rounds would exceed " + state.limits);
    }
    List<RobotValues> values =
        genomes.stream().map(genome -> subject.values(space.config(genome.changes))).toList();
    List<CompletableFuture<Outcome>> battles = new ArrayList<>();
    for (Slot slot : slots) {
      for (RobotValues each : values) {
        battles.add(
            runner.submit(
                scenario.request(subject.robot(), each, slot.opponent(), slot.seed()).in(mode)));
      }
    }
    return battles;
  }

  private Outcome await(CompletableFuture<Outcome> battle, Scenario scenario) {
    Outcome outcome = BattleRunner.await(battle);
    state.rounds += scenario.rules().rounds();
    afterBattle.run();
    return outcome;
  }

  /** An exception in an event handler is as bad as a crash, if the values are what caused it. */
  private Outcome judge(Genome genome, Outcome outcome) {
    if (genome.isStart() && outcome instanceof NoContest crash) {
      throw new BattleException(
          "The start config fails, so there is nothing to compare with: "
              + crash.cause()
              + "\n"
              + crash.stackTrace().strip(),
          true);
    }
    if (outcome instanceof BattleResult battle && battle.own().faults().any()) {
      state.handlersThrow = true;
      state.startThrows |= genome.isStart();
      if (!state.startThrows) {
        String cause = battle.own().faults().first().lines().findFirst().orElse("");
        return new NoContest(
            0,
            NoContest.Reason.HUNG,
            subject.robot().name() + " threw in an event handler: " + cause,
            battle.own().faults().first());
      }
    }
    return outcome;
  }
}
