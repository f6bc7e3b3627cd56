package robotune.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robotune.battle.Matchup;
import robotune.battle.Objective;
import robotune.battle.Rules;
import robotune.battle.Scenario;
import robotune.io.InputException;

class ChallengeTest {
  static final String BATTLE =
      """
      #Battle Properties
      robocode.battleField.width=1200
      robocode.battle.numRounds=3
      robocode.battle.gunCoolingRate=0.2
      robocode.battle.hideEnemyNames=TRUE
      robocode.battle.selectedRobots=sample.Walls,sample.Fire*, sample.Crazy
      robocode.battle.initialPositions=(50,50,0), (100,?,90)
      """;

  @TempDir Path folder;

  @Test
  void groupsCountEqually() {
    Scenario scenario = scenario(Path.of("../examples/samples.rrc"));
    assertThat(scenario.matchups().stream().map(Matchup::weight))
        .containsExactly(1 / 3.0, 1 / 3.0, 1 / 3.0, 1.0);
    assertThat(scenario.rules()).isEqualTo(Rules.DUEL);
  }

  @Test
  void readsFieldMeleeAndModeAsNotepadSavesThem() throws IOException {
    Scenario scenario =
        read(
            "a.rrc",
            "\uFEFFMC\r\n movement_challenge \r\n5 Rounds\r\n1000\r\n900\r\n\r\nsample.Fire , sample.Fire\r\n");
    assertThat(scenario.objective()).isEqualTo(Objective.ENERGY_CONSERVED);
    assertThat(scenario.rules()).isEqualTo(Rules.DUEL.withField(1000, 900).withRounds(5));
    assertThat(scenario.matchups().stream().map(Matchup::label))
        .containsExactly("sample.Fire, sample.Fire");
  }

  @Test
  void theRobotTakesItsOwnPlaceInABattleFile() throws IOException {
    Scenario scenario = read("a.battle", BATTLE);
    assertThat(scenario.matchups().stream().map(Matchup::label))
        .containsExactly("sample.Walls, sample.Crazy");
    assertThat(scenario.rules())
        .isEqualTo(new Rules(1200, 600, 3, 0.2, 450, true, 100, "(100,?,90),(50,50,0),(?,?,?)"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.rrc    | N;PERCENT_SCOER;3;sample.Fire        | line 2 | Did you mean PERCENT_SCORE?
          a.rrc    | N;PERCENT_SCORE;many;sample.Fire     | line 3 | not a number
          a.rrc    | N;PERCENT_SCORE;3;800;sample.Fire    | line 5 | height
          a.rrc    | N;PERCENT_SCORE;3;G {;sample.Fire    | line 4 | never closed
          a.rrc    | N;PERCENT_SCORE;3;;sample.Fyre       | line 5 | Did you mean sample.Fire?
          a.rrc    | N;PERCENT_SCORE                      | a.rrc  | ends before its rounds
          a.battle | robocode.battle.gunCoolingRate=0,1   | line 1 | decimal point
          a.battle | robocode.battle.numRounds=NaN        | line 1 | not a number
          a.battle | ;robocode.battle.selectedRobot=a.B   | line 2 | selectedRobots?
          a.battle | robocode.battle.selectedRobots=sample.Fire | line 1 | no opponent
          """)
  void refusesByLineAndCause(String name, String text, String place, String cause) {
    assertThatThrownBy(() -> read(name, text.replace(';', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(place, cause);
  }

  private Scenario read(String name, String text) throws IOException {
    return scenario(Files.writeString(folder.resolve(name), text));
  }

  static Scenario scenario(Path challenge) {
    Overrides overrides =
        new Overrides("sample.Fire", List.of(), List.of(), false, challenge, null, List.of());
    return TuningFile.read(null, overrides).scenario();
  }
}
