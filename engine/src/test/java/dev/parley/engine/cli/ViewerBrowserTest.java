package dev.parley.engine.cli;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.parley.engine.view.Viewer;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Uses the viewer and the offline report in headless Chromium. */
class ViewerBrowserTest {
  @TempDir static Path folder;
  private static Shell shell;
  private static Viewer viewer;
  private static ChromeDriver browser;

  @BeforeAll
  static void start() {
    Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
    Optional<File> driver = onPath("chromedriver");
    if (chromium.isEmpty() || driver.isEmpty()) {
      return;
    }
    shell = ViewedRuns.make(folder);
    shell.parley("run --data-dir data --save-to idle --agent idle").exited(0);
    viewer = Viewer.start(folder.resolve("runs"), "127.0.0.1", 0, List.of());
    ChromeOptions options = new ChromeOptions().setBinary(chromium.get());
    options.addArguments(
        "--headless",
        "--window-size=1280,900",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium will not start as root without it.
    }
    // With both programs named, Selenium has nothing to download.
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver.get()).build(), options);
    browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
  }

  private static Optional<File> onPath(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .flatMap(place -> Stream.of(names).map(name -> new File(place, name)))
        .filter(File::canExecute)
        .findFirst();
  }

  @BeforeEach
  void needsABrowser() {
    assumeTrue(browser != null, "The browser tests need chromium and chromedriver on the PATH.");
  }

  /** A script error, and anything that the Content-Security-Policy had to block, shows here. */
  @AfterEach
  void theConsoleIsEmpty() {
    if (browser != null) {
      assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    }
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
    if (viewer != null) {
      viewer.close();
    }
  }

  @Test
  void walksFromARunToAFailedConversationAndItsRowDiff() {
    browser.get(viewer.address());
    browser.findElement(By.linkText("wrong")).click();
    assertThat(find(".tiles b").getText()).isEqualTo("0.0%");
    find(".bars a[href*=cause]").click();
    browser.findElement(By.linkText(ViewedRuns.TASK.id())).click();

    assertShowsTheWrongDeposit();
    assertThat(find(".checks .passed").getText()).contains("get_account_balance");
    assertThat(find(".checks .failed").getText()).contains("create_fd");
    assertThat(find("main").getText()).contains("Your annual bonus has come in");
  }

  @Test
  void theKeyboardAloneReachesTheFirstWrongStep() {
    browser.get(viewer.address() + "runs/wrong");
    press("f");
    find("tbody a[data-item]");
    press("j");
    press(Keys.ENTER);
    String anchor = find(".wrong").getDomAttribute("id");
    press("f");
    assertThat(find(":target").getDomAttribute("id")).isEqualTo(anchor);

    assertThat(find(".wrong pre").isDisplayed()).isFalse();
    press("e");
    assertThat(find(".wrong pre").getText()).contains("\"tenure_months\": 12");

    press("u");
    assertThat(find(".tabs [aria-current]").getText()).startsWith("Failed");
  }

  @Test
  void theThemeSwitchesAndIsRemembered() {
    browser.get(viewer.address());
    String before = find("body").getCssValue("background-color");
    press("t");
    String after = find("body").getCssValue("background-color");
    browser.get(viewer.address() + "runs/good");

    assertThat(after).isNotEqualTo(before);
    assertThat(find("body").getCssValue("background-color")).isEqualTo(after);
  }

  @Test
  void setsTheSameTaskFromTwoRunsSideBySide() {
    browser.get(viewer.address() + "runs/wrong/tasks/" + ViewedRuns.TASK.id() + "/trials/0");
    find(".menu summary").click();
    assertThat(texts(".menu a")).contains("good").doesNotContain("wrong");
    browser.findElement(By.linkText("good")).click();
    find(".side");

    assertThat(texts(".side .pill")).containsExactly("Failed", "Passed");
    List<WebElement> chats = browser.findElements(By.className("chat"));
    assertThat(chats.get(0).getRect().y).isEqualTo(chats.get(1).getRect().y);
    assertThat(chats.get(0).getRect().x).isLessThan(chats.get(1).getRect().x);
  }

  @Test
  void aRunInProgressUpdatesWithoutAReload() throws IOException {
    Path growing = folder.resolve("runs/growing");
    ViewedRuns.copy(folder.resolve("runs/good"), growing, 1);
    try (FileChannel writer = FileChannel.open(growing.resolve(".lock"), CREATE, WRITE)) {
      writer.lock();
      browser.get(viewer.address());
      browser.executeScript("window.sameDocument = true");
      assertThat(browser.findElement(By.xpath("//tr[.//a='growing']")).getText())
          .contains("Running", "1 of 4");
    }

    ViewedRuns.append(growing, ViewedRuns.lines(folder.resolve("runs/good")).get(1) + "\n");

    browser.findElement(
        By.xpath("//tr[.//a='growing'][contains(., '2 of 4')][contains(., 'Stopped')]"));
    assertThat(browser.executeScript("return window.sameDocument")).isEqualTo(true);
  }

  @Test
  void aComparisonLeadsToAFlippedTaskSideBySideAndBack() {
    browser.get(viewer.address() + "runs/good");
    browser.findElement(By.cssSelector("main a[href^='/compare']")).click();
    find("select[name=b] option[value=idle]").click();

    assertThat(find(".verdict h2").getText()).startsWith("Undecided: B is 100.0 points behind A");
    assertThat(find(".gap .dot").getRect().x).isLessThan(find(".gap .zero").getRect().x);
    find("#f0 a").click();
    find(".side");
    assertThat(texts(".side h2, .side .pill")).containsExactly("good", "Passed", "idle", "Failed");
    press("n");
    find("a[rel=prev]");
    assertThat(find("h1").getText()).isEqualTo(ViewedRuns.TASK.id());
    press("u");
    assertThat(find("tr:target").getText()).contains("Worse", ViewedRuns.TASK.id(), "2 of 2");
  }

  @Test
  void afterBackTheFiltersShowOnlyWhatIsApplied() {
    String list = viewer.address() + "runs/good/conversations";
    browser.get(list + "?q=help");
    find("input[type=search]").sendKeys(" you");
    find("select[name=family] option[value=seq-park-bonus]").click();
    find("option[selected][value=seq-park-bonus]");

    browser.navigate().back();

    find("select[name=family] option[value='']:checked");
    assertThat(find("input[type=search]").getDomProperty("value")).isEqualTo("help");
    find(".filters button").click();
    assertThat(browser.getCurrentUrl()).isEqualTo(list + "?q=help");
  }

  @Test
  void aMenuThatIsSteppedThroughByKeyWaitsForEnter() {
    browser.get(viewer.address() + "runs/good/conversations");
    browser.executeScript("window.sent = 0; addEventListener('submit', () => window.sent++)");
    browser.executeScript("arguments[0].focus()", find("select[name=family]"));
    press(Keys.ARROW_DOWN);
    press(Keys.ARROW_DOWN);
    assertThat(browser.executeScript("return window.sent")).isEqualTo(0L);

    press(Keys.ENTER);

    assertThat(find("option[selected]").getText()).isEqualTo("seq-park-bonus");
  }

  @Test
  void aPageFollowsAResumedRunAndSaysWhenItsServerHasGone() throws IOException {
    Path resumed = folder.resolve("elsewhere/resumed");
    ViewedRuns.copy(folder.resolve("runs/idle"), resumed, 0);
    List<String> lines = ViewedRuns.lines(folder.resolve("runs/idle"));
    lines.forEach(line -> ViewedRuns.append(resumed, ViewedRuns.errored(line, "HTTP 503.")));
    try (Viewer own = Viewer.start(resumed, "127.0.0.1", 0, List.of())) {
      browser.get(own.address() + "runs/resumed/conversations");
      assertThat(find("body").getDomAttribute("data-live")).isNull();

      lines.forEach(line -> ViewedRuns.append(resumed, line + "\n"));

      find("tr[data-verdict=failed]");
      find("select[name=cause] option[value=missing_write]");
    }
    assertThat(find(".lost:not([hidden])").getText()).contains("not answering");
    browser.get("about:blank");
    assertThat(browser.manage().logs().get("browser").getAll())
        .allMatch(entry -> entry.getMessage().contains("net::ERR_"));
  }

  @Test
  void theReportFiltersItsListAndComesBackToTheSameRow() {
    shell.parley("report idle --out idle.html").exited(0);
    browser.get(folder.resolve("idle.html").toUri().toString());
    find(".sieve input").sendKeys("ANNUAL  bonus");
    assertThat(texts(".cover tbody tr[id]:not([hidden]) a")).containsExactly(ViewedRuns.TASK.id());

    find(".cover tr[id]:not([hidden]) a").click();
    assertThat(find(".sheet:target a[rel]").getDomAttribute("href")).isNull();
    press("u");

    assertThat(find("tr:target").getText()).contains(ViewedRuns.TASK.id());
    assertThat(find(".sieve output").getText()).isEqualTo("1 of 2");
  }

  @Test
  void theReportShowsTheSameFromOneFile() {
    shell.parley("report wrong --out report.html").exited(0);
    browser.get(folder.resolve("report.html").toUri().toString());
    assertThat(find(".tiles").isDisplayed()).isTrue();
    assertThat(find(".diff").isDisplayed()).isFalse();

    browser.findElement(By.linkText(ViewedRuns.TASK.id())).click();

    assertShowsTheWrongDeposit();
    assertThat(find(".tiles").isDisplayed()).isFalse();
    assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
        .isEqualTo(0L);
  }

  private static void assertShowsTheWrongDeposit() {
    assertThat(find(".wrong").getText()).contains("create_fd", "FIRST WRONG STEP");
    assertThat(texts(".diff tbody tr")).contains("tenure_months 24 12");
    assertThat(texts(".bubble")).anyMatch(said -> said.endsWith(ViewedRuns.MARKUP));
    assertThat(browser.executeScript("return window.ran")).isNull();
    assertThat(
            browser.executeScript(
                "return document.querySelectorAll('#planted, img, body script').length"))
        .isEqualTo(0L);
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static List<String> texts(String selector) {
    return browser.findElements(By.cssSelector(selector)).stream()
        .map(WebElement::getText)
        .toList();
  }

  private static void press(CharSequence key) {
    new Actions(browser).sendKeys(key).perform();
  }
}
