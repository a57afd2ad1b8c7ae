// The system's Firefox and WebKit, driven over WebDriver on loopback. Their tests are skipped where they are missing.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { onPath, PATIENCE_MS } from "./browser.js";

/** Without name look-ups, nothing that Firefox does in the background can leave the machine. */
const OFFLINE = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
};

const firefox = onPath("firefox-esr", "firefox");

export const ENGINES = [
  {
    name: "Firefox",
    driver: onPath("geckodriver"),
    isInstalled: Boolean(firefox && onPath("geckodriver")),
    needs: "firefox-esr and geckodriver",
    needsDisplay: false,
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: firefox, args: ["-headless"], prefs: OFFLINE },
    },
  },
  {
    name: "WebKit",
    driver: onPath("WebKitWebDriver"),
    isInstalled: Boolean(onPath("WebKitWebDriver") && onPath("Xvfb")),
    needs: "WebKitWebDriver (from webkit2gtk-driver) and Xvfb",
    needsDisplay: true,
    capabilities: { browserName: "MiniBrowser" },
  },
];

for (const { name, isInstalled, needs } of ENGINES)
  if (!isInstalled) process.stderr.write(`Skipping the tests in ${name}: they need ${needs} on PATH.\n`);

/** One browser's window. */
export class Window {
  private readonly closers: (() => unknown)[] = [];
  driver!: WebDriver;

  async launch({ driver, needsDisplay, capabilities }: (typeof ENGINES)[number]): Promise<void> {
    const port = await findFreePort("127.0.0.1");
    const service = new DriverService.Builder(driver)
      .setHostname("127.0.0.1")
      .setPort(port)
      .addArguments("--host=127.0.0.1")
      .setEnvironment({ ...process.env, ...(needsDisplay && (await this.display())) })
      .build();
    this.closers.unshift(() => service.kill());
    this.driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start(PATIENCE_MS))
      .withCapabilities(capabilities)
      .build();
    this.closers.unshift(() => this.driver.quit());
    await this.driver.manage().window().setRect({ width: 1280, height: 900 });
  }

  async close(): Promise<void> {
    for (const close of this.closers) await close();
  }

  /** WebDriver has no console, so the page keeps its own errors from here on. */
  async open(url: string): Promise<void> {
    await this.driver.get(url);
    await this.driver.executeScript(`window.faults = [];
      for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, (event) => faults.push(String(event.message ?? event.reason ?? event.violatedDirective)));`);
  }

  faults(): Promise<string[]> {
    return this.driver.executeScript("return faults");
  }

  /** Waits for it. `text` is all that it holds. */
  find(selector: string, text?: string) {
    const locator =
      text === undefined ? By.css(selector) : By.xpath(`//${selector}[normalize-space()="${text}"]`);
    return this.driver.wait(until.elementLocated(locator), PATIENCE_MS);
  }

  textsOf(selector: string): Promise<string[]> {
    const script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)";
    return this.driver.executeScript(script, selector);
  }

  press(...keys: string[]): Promise<void> {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** WebKitGTK has no headless mode, so it gets a virtual display. */
  private async display(): Promise<{ DISPLAY: string; GDK_BACKEND: string }> {
    const flags = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"];
    const server = spawn("Xvfb", flags, { stdio: ["ignore", "pipe", "ignore"] });
    this.closers.unshift(() => server.kill());
    return { DISPLAY: `:${String(await once(server.stdout, "data")).trim()}`, GDK_BACKEND: "x11" };
  }
}
