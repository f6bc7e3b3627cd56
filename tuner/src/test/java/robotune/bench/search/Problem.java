package robotune.bench.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import robotune.battle.BattleRequest;
import robotune.battle.BattleRunner;
import robotune.battle.Outcome;
import robotune.battle.RobotValues;
import robotune.battle.Scenario;
import robotune.battle.Seeds;
import robotune.experiment.Tally;
import robotune.space.SearchSpace;
import robotune.tuning.Tuning;

/** One tuning problem and search seed, as every optimiser meets it. */
final class Problem {
  private static final long JUDGING = -1;

  final Tuning tuning;
  final SearchSpace space;
  final long seed;
  final BattleRunner runner;

  Problem(Tuning tuning, long seed, BattleRunner runner) {
    this.tuning = tuning;
    this.seed = seed;
    this.runner = runner;
    space = new SearchSpace(tuning.subject().parameters(), tuning.tuned(), tuning.start());
  }

  /** The rounds in one battle of this length against each opponent. */
  int cost(int length) {
    return length * tuning.scenario().matchups().size();
  }

  Map<String, String> config(double[] genes) {
    return space.config(space.changes(genes));
  }

  /** One battle against each opponent. Equal instance numbers mean equal battle seeds. */
  double trial(double[] genes, int length, long instance) {
    return score(config(genes), tuning.scenario().withRounds(length), instance, 1);
  }

  /** The score at the real length, on battles that no optimiser has seen. */
  double judge(Map<String, String> config, long rounds) {
    return score(
        config,
        tuning.scenario(),
        JUDGING,
        Math.max(1, rounds / cost(tuning.scenario().rules().rounds())));
  }

  private double score(Map<String, String> config, Scenario scenario, long instance, long battles) {
    RobotValues values = tuning.subject().values(config);
    int opponents = scenario.matchups().size();
    List<BattleRequest> requests = new ArrayList<>();
    for (int i = 0; i < battles * opponents; i++) {
      requests.add(
          scenario.request(
              tuning.subject().robot(), values, i % opponents, Seeds.derive(seed, 0, instance, i)));
    }
    Tally tally = new Tally(scenario);
    List<Outcome> outcomes = runner.fight(requests);
    for (int i = 0; i < outcomes.size(); i++) {
      tally.add(i % opponents, outcomes.get(i).orThrow());
    }
    return tally.objective().mean();
  }
}
