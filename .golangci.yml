version: "2"

run:
  allow-serial-runners: true
  build-tags: [realservers, realmaestro, realgrid]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, gocritic, misspell, nolintlint, revive, unconvert]
  exclusions:
    presets: [std-error-handling]
  settings:
    nolintlint: {require-explanation: true, require-specific: true}
    depguard:
      # A package imports only from the rows below its own. So each rule denies
      # one package to all files but tests, its own tree and the rows above it.
      # A new package needs a rule, and a place in the "above" lists below its row.
      rules:
        # Row 1: cli
        cli: {deny: [{pkg: github.com/rote-dev/rote/internal/cli}], files: ["!$test", "!**/internal/cli/**",
          &above-cli "!${base-path}/cmd/**"]}
        # The oracle judges rote from outside, so only tests and benchmarks use it.
        oracle: {deny: [{pkg: github.com/rote-dev/rote/internal/oracle}], files: ["!$test", "!**/internal/oracle/**", "!${base-path}/bench/**"]}
        # Row 2: entry points
        dashboard: {deny: [{pkg: github.com/rote-dev/rote/internal/dashboard}], files: ["!$test", "!**/internal/dashboard/**",
          &above-entry-points "!${base-path}/{cmd,internal/cli}/**"]}
        mcp: {deny: [{pkg: github.com/rote-dev/rote/internal/mcp}], files: ["!$test", "!**/internal/mcp/**", *above-entry-points]}
        lsp: {deny: [{pkg: github.com/rote-dev/rote/internal/lsp}], files: ["!$test", "!**/internal/lsp/**", *above-entry-points]}
        rote: {deny: [{pkg: github.com/rote-dev/rote$}], files: ["!$test", *above-entry-points]}
        # Row 3: jobs
        explore: {deny: [{pkg: github.com/rote-dev/rote/internal/explore}], files: ["!$test", "!**/internal/{explore,maintain}/**",
          &above-jobs "!${base-path}/{*.go,cmd/**,bench/**,internal/{cli,dashboard,mcp,lsp}/**}"]}
        maintain: {deny: [{pkg: github.com/rote-dev/rote/internal/maintain}], files: ["!$test", "!**/internal/maintain/**", *above-jobs]}
        ask: {deny: [{pkg: github.com/rote-dev/rote/internal/ask}], files: ["!$test", "!**/internal/ask/**", *above-jobs]}
        prove: {deny: [{pkg: github.com/rote-dev/rote/internal/prove}], files: ["!$test", "!**/internal/prove/**", *above-jobs]}
        flaky: {deny: [{pkg: github.com/rote-dev/rote/internal/flaky}], files: ["!$test", "!**/internal/flaky/**", *above-jobs]}
        author: {deny: [{pkg: github.com/rote-dev/rote/internal/author}], files: ["!$test", "!**/internal/author/**", *above-jobs]}
        record: {deny: [{pkg: github.com/rote-dev/rote/internal/record}], files: ["!$test", "!${base-path}/internal/record/**", *above-jobs]}
        watch: {deny: [{pkg: github.com/rote-dev/rote/internal/watch}], files: ["!$test", "!**/internal/watch/**", *above-jobs]}
        # Row 4: ways to a run
        runner: {deny: [{pkg: github.com/rote-dev/rote/internal/runner}], files: ["!$test", "!**/internal/runner/**",
          &above-ways "!${base-path}/{*.go,cmd/**,bench/**,internal/{cli,dashboard,mcp,lsp,explore,maintain,ask,prove,flaky,author,record,watch,oracle}/**}"]}
        interactive: {deny: [{pkg: github.com/rote-dev/rote/internal/interactive}], files: ["!$test", "!**/internal/interactive/**", *above-ways]}
        importer: {deny: [{pkg: github.com/rote-dev/rote/internal/importer}], files: ["!$test", "!**/internal/importer/**", *above-ways]}
        # Row 5: run
        run: {deny: [{pkg: github.com/rote-dev/rote/internal/run$}], files: ["!$test", "!**/internal/run/**",
          &above-run "!${base-path}/{*.go,cmd/**,bench/**,internal/{cli,dashboard,mcp,lsp,explore,maintain,ask,prove,flaky,author,record,watch,oracle,runner,interactive,importer}/**}"]}
        # Row 6: attempt
        attempt: {deny: [{pkg: github.com/rote-dev/rote/internal/attempt}], files: ["!$test", "!**/internal/attempt/**",
          &above-attempt "!${base-path}/{*.go,cmd/**,bench/**,internal/{cli,dashboard,mcp,lsp,explore,maintain,ask,prove,flaky,author,record,watch,oracle,runner,interactive,importer,run}/**}"]}
        # Row 7: lineup
        lineup: {deny: [{pkg: github.com/rote-dev/rote/internal/lineup}], files: ["!$test", "!**/internal/lineup/**",
          &above-lineup "!${base-path}/{*.go,cmd/**,bench/**,internal/{cli,dashboard,mcp,lsp,explore,maintain,ask,prove,flaky,author,record,watch,oracle,runner,interactive,importer,run,attempt}/**}"]}
        # Row 8: settings
        settings: {deny: [{pkg: github.com/rote-dev/rote/internal/settings}], files: ["!$test", "!**/internal/settings/**",
          &above-settings "!${base-path}/{*.go,cmd/**,bench/**,internal/{cli,dashboard,mcp,lsp,explore,maintain,ask,prove,flaky,author,record,watch,oracle,runner,interactive,importer,run,attempt,lineup}/**}"]}
        # Row 9: heal, goal and point
        heal: {deny: [{pkg: github.com/rote-dev/rote/internal/heal}], files: ["!$test", "!**/internal/heal/**",
          &above-heal "!${base-path}/{*.go,cmd/**,bench/**,internal/{cli,dashboard,mcp,lsp,explore,maintain,ask,prove,flaky,author,record,watch,oracle,runner,interactive,importer,run,attempt,lineup,settings}/**}"]}
        goal: {deny: [{pkg: github.com/rote-dev/rote/internal/goal}], files: ["!$test", "!**/internal/goal/**", *above-heal]}
        point: {deny: [{pkg: github.com/rote-dev/rote/internal/point}], files: ["!$test", "!**/internal/point/**", *above-heal]}
        # Row 10: capabilities
        replay: {deny: [{pkg: github.com/rote-dev/rote/internal/replay}], files: ["!$test", "!**/internal/replay/**",
          &above-capabilities "!${base-path}/{*.go,cmd/**,bench/**,internal/{cli,dashboard,mcp,lsp,explore,maintain,ask,prove,flaky,author,record,watch,oracle,runner,interactive,importer,run,attempt,lineup,settings,heal,goal,point}/**}"]}
        project: {deny: [{pkg: github.com/rote-dev/rote/internal/project}], files: ["!$test", "!**/internal/project/**", *above-capabilities]}
        agent: {deny: [{pkg: github.com/rote-dev/rote/internal/agent}], files: ["!$test", "!**/internal/agent/**", *above-capabilities]}
        export: {deny: [{pkg: github.com/rote-dev/rote/internal/export}], files: ["!$test", "!**/internal/export/**", *above-capabilities]}
        report: {deny: [{pkg: github.com/rote-dev/rote/internal/report}], files: ["!$test", "!**/internal/report/**", *above-capabilities]}
        # Row 11: outside
        browser: {deny: [{pkg: github.com/rote-dev/rote/internal/browser}], files: ["!$test", "!**/internal/browser/**",
          &above-outside "!${base-path}/{*.go,cmd/**,bench/**,internal/{cli,dashboard,mcp,lsp,explore,maintain,ask,prove,flaky,author,record,watch,oracle,runner,interactive,importer,run,attempt,lineup,settings,heal,goal,point,replay,project,agent,export,report}/**}"]}
        model: {deny: [{pkg: github.com/rote-dev/rote/internal/model}], files: ["!$test", "!**/internal/model/**", *above-outside]}
        lock: {deny: [{pkg: github.com/rote-dev/rote/internal/lock}], files: ["!$test", "!**/internal/lock/**", *above-outside]}
        history: {deny: [{pkg: github.com/rote-dev/rote/internal/history}], files: ["!$test", "!**/internal/history/**", *above-outside]}
        suite: {deny: [{pkg: github.com/rote-dev/rote/internal/suite}], files: ["!$test", "!**/internal/suite/**", *above-outside]}
        config: {deny: [{pkg: github.com/rote-dev/rote/internal/config}], files: ["!$test", "!**/internal/config/**", *above-outside]}
        pwtest: {deny: [{pkg: github.com/rote-dev/rote/internal/pwtest}], files: ["!$test", "!**/internal/pwtest/**", *above-outside]}
        maestro: {deny: [{pkg: github.com/rote-dev/rote/internal/maestro}], files: ["!$test", "!**/internal/maestro/**", *above-outside]}
        workspace: {deny: [{pkg: github.com/rote-dev/rote/internal/workspace}], files: ["!$test", "!**/internal/workspace/**", *above-outside]}
        mail: {deny: [{pkg: github.com/rote-dev/rote/internal/mail}], files: ["!$test", "!**/internal/mail/**", *above-outside]}
        inbox: {deny: [{pkg: github.com/rote-dev/rote/internal/inbox}], files: ["!$test", "!**/internal/inbox/**", *above-outside]}
        shell: {deny: [{pkg: github.com/rote-dev/rote/internal/shell}], files: ["!$test", "!**/internal/shell/**", *above-outside]}
        artifact: {deny: [{pkg: github.com/rote-dev/rote/internal/artifact}], files: ["!$test", "!**/internal/artifact/**", *above-outside]}
        document: {deny: [{pkg: github.com/rote-dev/rote/internal/document}], files: ["!$test", "!**/internal/document/**", *above-outside]}
        picture: {deny: [{pkg: github.com/rote-dev/rote/internal/picture}], files: ["!$test", "!**/internal/picture/**", *above-outside]}
        demo: {deny: [{pkg: github.com/rote-dev/rote/internal/demo}], files: ["!$test", "!**/internal/demo/**", *above-outside]}
        # Row 12: meaning
        english: {deny: [{pkg: github.com/rote-dev/rote/internal/english}], files: ["!$test", "!**/internal/english/**",
          &above-meaning "!${base-path}/{*.go,cmd/**,bench/**,internal/{cli,dashboard,mcp,lsp,explore,maintain,ask,prove,flaky,author,record,watch,oracle,runner,interactive,importer,run,attempt,lineup,settings,heal,goal,point,replay,project,agent,export,report,browser,model,lock,history,suite,config,pwtest,maestro,workspace,mail,inbox,shell,artifact,picture,document,demo}/**}"]}
        bind: {deny: [{pkg: github.com/rote-dev/rote/internal/bind}], files: ["!$test", "!**/internal/bind/**", *above-meaning]}
        page: {deny: [{pkg: github.com/rote-dev/rote/internal/page}], files: ["!$test", "!**/internal/{page,bind}/**", *above-meaning]}
        event: {deny: [{pkg: github.com/rote-dev/rote/internal/event}], files: ["!$test", "!**/internal/event/**", *above-meaning]}
        # Row 13: vocabulary
        meaning: {deny: [{pkg: github.com/rote-dev/rote/internal/meaning}], files: ["!$test", "!**/internal/meaning/**",
          &above-vocabulary "!${base-path}/{*.go,cmd/**,bench/**,internal/{cli,dashboard,mcp,lsp,explore,maintain,ask,prove,flaky,author,record,watch,oracle,runner,interactive,importer,run,attempt,lineup,settings,heal,goal,point,replay,project,agent,export,report,browser,model,lock,history,suite,config,pwtest,maestro,workspace,mail,inbox,shell,artifact,picture,document,demo,english,bind,page,event}/**}"]}
        output: {deny: [{pkg: github.com/rote-dev/rote/internal/output}], files: ["!$test", "!**/internal/output/**", *above-meaning]}
        workdir: {deny: [{pkg: github.com/rote-dev/rote/internal/workdir}], files: ["!$test", "!**/internal/workdir/**", *above-meaning]}
        vary: {deny: [{pkg: github.com/rote-dev/rote/internal/vary}], files: ["!$test", "!**/internal/vary/**", *above-meaning]}
        patch: {deny: [{pkg: github.com/rote-dev/rote/internal/patch}], files: ["!$test", "!**/internal/patch/**", *above-meaning]}
        atomicfile: {deny: [{pkg: github.com/rote-dev/rote/internal/atomicfile}], files: ["!$test", "!**/internal/atomicfile/**", *above-meaning]}
        secret: {deny: [{pkg: github.com/rote-dev/rote/internal/secret}], files: ["!$test", "!**/internal/{secret,meaning}/**", *above-vocabulary]}

        # Each outside dependency has one owner.
        playwright-belongs-to-browser:
          files: ["!$test", "!**/internal/browser/**"]
          deny: [{pkg: github.com/mxschmitt/playwright-go}]
        readers-belong-to-document:
          files: ["!$test", "!**/internal/document/**"]
          deny: [{pkg: github.com/xuri/excelize}, {pkg: github.com/klippa-app/go-pdfium}]
        gherkin-belongs-to-suite:
          files: ["!$test", "!**/internal/suite/**"]
          deny: [{pkg: github.com/cucumber/gherkin}]
        messages-belong-to-suite-and-their-report:
          files: ["!$test", "!**/internal/suite/**", "!**/internal/report/messages/**"]
          deny: [{pkg: github.com/cucumber/messages}]
        cobra-belongs-to-cli:
          files: ["!$test", "!**/internal/cli/**"]
          deny: [{pkg: github.com/spf13/cobra}, {pkg: github.com/spf13/pflag}]
        protocol-belongs-to-lsp:
          files: ["!$test", "!**/internal/lsp/**"]
          deny: [{pkg: go.lsp.dev}]
        sdks-belong-to-model:
          files: ["!$test", "!**/internal/model/**"]
          deny: [{pkg: github.com/anthropics/}, {pkg: github.com/openai/}, {pkg: github.com/ollama/}, {pkg: google.golang.org/genai}]
