// Tells the host which permissions a page asks for, so that a failure can name the setting that grants one.
(() => {
  /** @type {Set<string>} */
  const told = new Set();

  /** @param {string} permission */
  function tell(permission) {
    if (!told.has(permission)) Reflect.get(window, '__roteHost')?.('ask', permission).catch(() => {});
    told.add(permission);
  }

  /** Settling waits for this timer, and so for the browser's answer. @returns {() => void} */
  function hold() {
    const timer = setTimeout(() => {}, 500);
    return () => clearTimeout(timer);
  }

  /** @param {any} owner @param {string} name @param {(call: (...args: any[]) => any, args: any[]) => unknown} around */
  function wrap(owner, name, around) {
    if (owner?.[name]) owner[name] = new Proxy(owner[name], { apply: (real, self, args) => around((...given) => Reflect.apply(real, self, given), args) });
  }

  /** @param {any} owner @param {string} name @param {(first: any) => string[]} permissionsOf */
  function watch(owner, name, permissionsOf) {
    wrap(owner, name, (call, args) => {
      permissionsOf(args[0]).forEach(tell);
      const release = hold();
      return Promise.resolve(call(...args)).finally(release);
    });
  }

  for (const name of ['getCurrentPosition', 'watchPosition']) {
    wrap(window.Geolocation?.prototype, name, (call, [found, failed, options]) => {
      tell('geolocation');
      const release = hold();
      const then = (/** @type {((outcome: unknown) => void) | undefined} */ callback) => (/** @type {unknown} */ outcome) => {
        release();
        callback?.(outcome);
      };
      return call(then(found), then(failed), options);
    });
  }
  watch(window.Notification, 'requestPermission', () => ['notifications']);
  watch(window.MediaDevices?.prototype, 'getUserMedia', (wanted) => [wanted?.video && 'camera', wanted?.audio && 'microphone'].filter(Boolean));
  watch(Navigator.prototype, 'requestMIDIAccess', () => ['midi']);
  wrap(window.Permissions?.prototype, 'query', async (call, args) => {
    const status = await call(...args);
    // The scenario's own clipboard needs no leave.
    if (/^clipboard-/.test(args[0].name)) Object.defineProperty(status, 'state', { value: 'granted' });
    else tell(args[0].name);
    return status;
  });

  // A page that reads "denied" here never asks.
  const permission = window.Notification && Object.getOwnPropertyDescriptor(Notification, 'permission');
  if (permission) {
    Object.defineProperty(Notification, 'permission', {
      ...permission,
      get() {
        tell('notifications');
        return permission.get?.call(Notification);
      },
    });
  }
})();
