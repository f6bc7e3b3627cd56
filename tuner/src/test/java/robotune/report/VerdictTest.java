package robotune.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robotune.run.Interval;
import robotune.run.Result;
import robotune.run.ResultRow;

class VerdictTest {
  @ParameterizedTest
  @CsvSource({
    "1, false, beats",
    "-1, false, may be luck",
    "NaN, false, may be luck",
    "-1, true, is kept"
  })
  void claimsNoMoreThanTheIntervalShows(double low, boolean keptStart, String words) {
    Interval lead = new Interval(5, low, 10 - low);
    ResultRow.Side side = new ResultRow.Side(lead, 50, lead, 0);
    ResultRow all = new ResultRow(ResultRow.ALL, false, 4, side, side, lead);

    assertThat(new Verdict(new Result(7, keptStart, all, List.of()), List.of(), "APS").headline())
        .contains(words);
  }
}
