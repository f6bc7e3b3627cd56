package robotune.report;

import static org.assertj.core.api.Assertions.assertThat;
import static robotune.run.MadeUpRun.FORMULA;
import static robotune.run.MadeUpRun.SCRIPT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import robotune.run.MadeUpRun;
import robotune.run.Replay;
import robotune.run.Run;

class PageInBrowserTest {
  private static final String PICTURE = "document.querySelector('.fields canvas').toDataURL()";

  @TempDir Path temp;

  @Test
  void thePagesWorkOfflineAndKeepNamesAsText() throws IOException {
    Run run = MadeUpRun.finished(temp.resolve("finished"), 12);
    List<List<Integer>> turns =
        IntStream.range(0, 600)
            .mapToObj(
                turn ->
                    List.of(
                        50 + turn,
                        300,
                        90,
                        0,
                        turn % 360,
                        1000,
                        400,
                        500,
                        0,
                        0,
                        0,
                        900,
                        60,
                        turn,
                        30,
                        0))
            .toList();
    Replay.Take take = new Replay.Take("Genome 1", 1, 75, List.of(turns));
    Replay replay = new Replay(800, 600, 1, List.of(SCRIPT, FORMULA), List.of(take, take));
    replay.storeIn(run);
    Path report = Pages.report(run, temp.resolve("report.html"), false);
    List<Path> others =
        List.of(
            Pages.replay(run, replay, temp.resolve("replay.html")),
            Pages.report(
                MadeUpRun.unfinished(temp.resolve("none"), 0), temp.resolve("0.html"), true),
            Pages.report(
                MadeUpRun.unfinished(temp.resolve("one"), 1), temp.resolve("1.html"), true),
            report);

    try (Browser browser = new Browser(1200)) {
      browser.open(report);
      showsTheRun(browser);
      sortsGenomes(browser);
      playsTheReplay(browser);
      browser.assertQuiet(report);
    }
    try (Browser browser = new Browser(360)) {
      for (Path page : others) {
        browser.open(page);
        assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"))
            .isEqualTo(true);
        browser.assertQuiet(page);
      }
    }
  }

  private static void showsTheRun(Browser browser) {
    assertThat(browser.texts("main h2"))
        .containsExactly(
            "The tuned config beats the start config.",
            "Progress",
            "What mattered",
            "Replay",
            "Top genomes",
            "Settings");
    assertThat(browser.texts("h1")).containsExactly("my.Bot " + SCRIPT);
    assertThat(browser.texts("#opponents tbody th"))
        .containsExactly(FORMULA, "a.Bé \"1,0\"", "all", "a.Stranger (held out)");
    assertThat(browser.texts(".gains tbody th")).containsExactly(FORMULA, SCRIPT);
    assertThat(browser.texts(".gains tr:has(.tag) th")).containsExactly(SCRIPT);
    assertThat(browser.texts(".callout"))
        .singleElement()
        .asString()
        .contains("rounds", "upper edge");
    assertThat(browser.texts("[data-chart=takeover] .key")).contains("<b>away</b>");
    assertThat(browser.texts(".values tr:has(b) th")).containsExactly(FORMULA, "rounds", SCRIPT);
    assertThat(browser.texts("[data-chart] canvas")).hasSize(2 + MadeUpRun.PARAMETERS.size());
  }

  private static void sortsGenomes(Browser browser) {
    String negativeNumbers = ".sortable tbody td:nth-child(8)";
    browser.find(".sortable th:nth-child(8) button").click();
    assertThat(browser.texts(negativeNumbers))
        .hasSize(25)
        .map(Double::valueOf)
        .isSortedAccordingTo(Comparator.reverseOrder());
    browser.find(".sortable th:nth-child(8) button").click();
    assertThat(browser.texts(negativeNumbers)).map(Double::valueOf).isSorted();
  }

  private static void playsTheReplay(Browser browser) {
    Object first = browser.evaluate(PICTURE);
    browser.find("#play").click();
    browser.awaitFrames();
    browser.find("#play").click();
    Object paused = browser.evaluate(PICTURE);
    browser.awaitFrames();
    assertThat(browser.evaluate(PICTURE)).isEqualTo(paused).isNotEqualTo(first);
    browser.find("#scrub").sendKeys(Keys.END);
    assertThat(browser.texts("#turn")).containsExactly("Turn 599 of 599");
  }
}
