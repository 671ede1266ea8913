steps:
  - phrase: another program adds {line} to {path}
    request: {url: "http://backstage/append", json: {line: "${line}", path: "${path}"}}
  - phrase: the dashboard stops
    request: {method: POST, url: "http://backstage/stop"}
  - phrase: the dashboard starts again
    request: {method: POST, url: "http://backstage/start"}
  - phrase: the keyboard enters {text}
    script: await page.keyboard.type(args.text)
  - phrase: the focus is in {selector}
    script: await expect(page.locator(args.selector).and(page.locator(":focus-within"))).toHaveCount(1)
  - phrase: leaving the page asks first
    script: |
      const asks = await page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
      expect(asks).toBe(true);
