openapi: 3.1.0
info:
  title: rote dashboard
  version: "1"
  description: >-
    Runs tests, creates, edits and deletes tests and plans, and reads the history of one project. Any route answers 403 to a foreign
    Host or a cross-origin POST, and 401 if it lacks a token that is needed.
  license: {name: Apache-2.0, identifier: Apache-2.0}
servers:
  - url: http://127.0.0.1:3000
security:
  - {}
  - token: []

paths:
  /api/runs/hybrid:
    post:
      operationId: runTest
      summary: Run a feature. Steps in the lock file are replayed, and the others compiled.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RunOptions"
              required: [featurePath]
              properties:
                featurePath: {type: string, description: "A file, a folder or file:line, from the features folder."}
              unevaluatedProperties: false
      responses:
        "200": {$ref: "#/components/responses/Events"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/plans/run:
    post:
      operationId: runPlan
      summary: Run a plan.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RunOptions"
              anyOf: [{required: [planPath]}, {required: [name]}]
              properties:
                planPath: {type: string, description: "The plan's path, its file's name, or that without .plan.yaml."}
                name: {type: string, description: The same as planPath.}
              unevaluatedProperties: false
      responses:
        "200": {$ref: "#/components/responses/Events"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/explore:
    post:
      operationId: explore
      summary: Have the dashboard's model work towards an objective. The status is passed if that is reached.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [objective]
              properties:
                objective: {type: string}
                url: {type: string, description: Where to begin. It may be relative to the base URL.}
                baseUrl: {type: string}
                login: {type: string, description: The name of a login in rote.yaml.}
                saveAs: {type: string, description: The name of a new test for the way and the findings.}
              additionalProperties: false
      responses:
        "200": {$ref: "#/components/responses/Events"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/mend:
    post:
      operationId: startMend
      summary: Run one scenario, and keep its page at each step that stops. Each paused event then waits for an order.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [featurePath]
              properties:
                featurePath: {type: string, description: "The scenario's file:line, from the features folder."}
                planPath: {type: string, description: "A plan that has the scenario, whose settings it then gets."}
                baseUrl: {type: string}
              additionalProperties: false
      responses:
        "200": {$ref: "#/components/responses/Events"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/jobs/{id}/mend:
    post:
      operationId: orderMend
      summary: Give a paused mending one order. With another turn than that of the last paused event, the answer is 409.
      parameters: [{$ref: "#/components/parameters/Job"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [turn]
              oneOf: [{required: [rewording]}, {required: [at]}, {required: [element]}, {required: [scroll]}, {required: [leave]}]
              properties:
                turn: {type: integer}
                rewording: {type: integer, minimum: 1, description: "Takes that one of the event's rewordings, from 1."}
                at:
                  type: object
                  description: Points at the element there, in the pixels of the picture.
                  properties: {x: {type: number}, "y": {type: number}}
                element: {type: string, description: Points at an element of the page's own list.}
                scroll: {enum: [up, down]}
                leave: {const: true, description: "Lets the step stay as it is, and the scenario end."}
              additionalProperties: false
      responses:
        "200":
          description: What has come of it.
          content:
            application/json:
              schema: {type: object, required: [mended, message], properties: {mended: {type: boolean}, message: {type: string}}}
        default: {$ref: "#/components/responses/Refusal"}
  /api/jobs/{id}/picture:
    get:
      operationId: showMendPicture
      summary: Show the page that a paused mending keeps.
      parameters: [{$ref: "#/components/parameters/Job"}]
      responses:
        "200":
          description: Its viewport, with secrets covered.
          content: {image/png: {}}
        default: {$ref: "#/components/responses/Refusal"}
  /api/jobs/{id}/events:
    get:
      operationId: followJob
      summary: Follow a job from its first event, or from the one after Last-Event-ID.
      parameters:
        - $ref: "#/components/parameters/Job"
        - {name: Last-Event-ID, in: header, schema: {type: integer}}
      responses:
        "200": {$ref: "#/components/responses/Events"}
        "204": {description: "The job has ended, and no event is left."}
        default: {$ref: "#/components/responses/Refusal"}
  /api/jobs/{id}/stop:
    post:
      operationId: stopJob
      summary: Stop a job. The answer comes once its browser has ended.
      parameters: [{$ref: "#/components/parameters/Job"}]
      responses:
        "200":
          description: It has ended.
          content: {application/json: {schema: {type: object, required: [jobId], properties: {jobId: {type: string}}}}}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tests:
    get:
      operationId: listTests
      summary: List the feature files.
      responses:
        "200":
          description: The tests, by path.
          content:
            application/json:
              schema:
                type: object
                required: [tests]
                properties:
                  tests:
                    type: array
                    items:
                      type: object
                      required: [featurePath, name, scenarios, valid]
                      properties: {featurePath: {type: string}, name: {type: string}, scenarios: {type: integer}, valid: {type: boolean}}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tests/create:
    post:
      operationId: createTest
      summary: Write a new feature from Gherkin, a description or a mix. It never replaces a file.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, text]
              properties:
                name: {type: string, maxLength: 80, description: Names the file too.}
                text: {type: string}
                mode: {$ref: "#/components/schemas/Mode"}
              additionalProperties: false
      responses:
        "201":
          description: It is saved.
          content:
            application/json:
              schema:
                type: object
                required: [featurePath, gherkin, mode, usage]
                properties:
                  featurePath: {type: string}
                  gherkin: {type: string}
                  mode: {$ref: "#/components/schemas/Mode"}
                  usage: {$ref: "#/components/schemas/Usage"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tests/check-new:
    post:
      operationId: checkNewTest
      summary: Say what is wrong with the Gherkin for a new test, which may be bare steps. Nothing is written.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties: {name: {type: string}, text: {type: string}}
              additionalProperties: false
      responses:
        "200": {$ref: "#/components/responses/Diagnostics"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tests/source:
    get:
      operationId: showTestSource
      summary: Read a feature's text, and the version that saving or deleting it needs.
      parameters: [{name: featurePath, in: query, required: true, schema: {type: string}}]
      responses:
        "200": {$ref: "#/components/responses/Source"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tests/check:
    post:
      operationId: checkTest
      summary: Say what would be wrong with a feature that had this text. Nothing is written.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [featurePath, text]
              properties:
                featurePath: {type: string}
                text: {type: string}
              additionalProperties: false
      responses:
        "200": {$ref: "#/components/responses/Diagnostics"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tests/save:
    post:
      operationId: saveTest
      summary: Replace a feature's text, unless the file has changed since that version.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [featurePath, text, version]
              properties:
                featurePath: {type: string}
                text: {type: string}
                version: {type: string, description: That of the source.}
              additionalProperties: false
      responses:
        "200": {$ref: "#/components/responses/Saved"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tests/delete:
    post:
      operationId: deleteTest
      summary: Delete a feature and its lock file, unless the file has changed since that version.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [featurePath, version]
              properties:
                featurePath: {type: string}
                version: {type: string, description: That of the source.}
              additionalProperties: false
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/plans:
    get:
      operationId: listPlans
      summary: List the plans.
      responses:
        "200":
          description: The plans, by path.
          content:
            application/json:
              schema:
                type: object
                required: [plans]
                properties:
                  plans:
                    type: array
                    items:
                      type: object
                      required: [planPath, name, description, valid]
                      properties: {planPath: {type: string}, name: {type: string}, description: {type: string}, valid: {type: boolean}}
        default: {$ref: "#/components/responses/Refusal"}
  /api/plans/create:
    post:
      operationId: createPlan
      summary: Write plans/NAME.plan.yaml. It never replaces a file.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, tests]
              properties:
                name: {type: string, maxLength: 80}
                tests: {type: array, minItems: 1, items: {type: string}, description: Each is a featurePath.}
                description: {type: string}
                tags: {type: string, description: A tag expression. It must select a scenario of each test.}
                baseUrl: {type: string}
              additionalProperties: false
      responses:
        "201":
          description: It is saved.
          content: {application/json: {schema: {type: object, required: [planPath], properties: {planPath: {type: string}}}}}
        default: {$ref: "#/components/responses/Refusal"}
  /api/plans/source:
    get:
      operationId: showPlanSource
      summary: Read a plan's text, and the version that saving or deleting it needs.
      parameters: [{name: planPath, in: query, required: true, schema: {type: string}}]
      responses:
        "200": {$ref: "#/components/responses/Source"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/plans/check:
    post:
      operationId: checkPlan
      summary: Say what would be wrong with a plan that had this text. Nothing is written.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [planPath, text]
              properties:
                planPath: {type: string}
                text: {type: string}
              additionalProperties: false
      responses:
        "200": {$ref: "#/components/responses/Diagnostics"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/plans/save:
    post:
      operationId: savePlan
      summary: Replace a plan's text, unless the file has changed since that version.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [planPath, text, version]
              properties:
                planPath: {type: string}
                text: {type: string}
                version: {type: string, description: That of the source.}
              additionalProperties: false
      responses:
        "200": {$ref: "#/components/responses/Saved"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/plans/delete:
    post:
      operationId: deletePlan
      summary: Delete a plan, unless the file has changed since that version.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [planPath, version]
              properties:
                planPath: {type: string}
                version: {type: string, description: That of the source.}
              additionalProperties: false
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/runs:
    get:
      operationId: listRuns
      summary: List runs, the newest first, 20 at a time.
      parameters:
        - {name: before, in: query, schema: {type: integer}, description: The before of the last answer.}
        - name: status
          in: query
          description: failures stands for failed and blocked.
          schema: {anyOf: [{$ref: "#/components/schemas/Status"}, {const: failures}]}
      responses:
        "200":
          description: One page. It has a before if there are more.
          content:
            application/json:
              schema:
                type: object
                required: [runs]
                properties:
                  runs: {type: array, items: {$ref: "#/components/schemas/Run"}}
                  before: {type: integer}
        default: {$ref: "#/components/responses/Refusal"}
  /api/runs/{id}/playwright-result:
    get:
      operationId: showResult
      summary: Show each scenario and step of a run, on any target.
      parameters: [{$ref: "#/components/parameters/Run"}]
      responses:
        "200":
          description: The run.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Run"
                required: [tests]
                properties:
                  tests: {type: array, items: {$ref: "#/components/schemas/Scenario"}}
        default: {$ref: "#/components/responses/Refusal"}
  /api/runs/{id}/screenshots:
    get:
      operationId: listFiles
      summary: List the screenshots, videos and traces that a run still has.
      parameters: [{$ref: "#/components/parameters/Run"}]
      responses:
        "200":
          description: The files.
          content:
            application/json:
              schema:
                type: object
                required: [runId, screenshots, videos, traces]
                properties:
                  runId: {type: integer}
                  screenshots: {$ref: "#/components/schemas/Files"}
                  videos: {$ref: "#/components/schemas/Files"}
                  traces: {$ref: "#/components/schemas/Files"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/heals/accept:
    post:
      operationId: acceptHeal
      summary: Write one step's proposed heals to the lock file. It is refused if the entry has changed since.
      requestBody: {$ref: "#/components/requestBodies/Proposal"}
      responses:
        "200": {$ref: "#/components/responses/Decided"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/heals/reject:
    post:
      operationId: rejectHeal
      summary: Close one step's proposed heals.
      requestBody: {$ref: "#/components/requestBodies/Proposal"}
      responses:
        "200": {$ref: "#/components/responses/Decided"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/pictures/accept:
    post:
      operationId: acceptPicture
      summary: Make a look that a run has seen the picture. It is refused if that has been compared again or changed since.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [picture, after]
              properties:
                picture: {type: string, description: The path of one of a step's pictures.}
                after: {type: string, description: Its after.}
              additionalProperties: false
      responses:
        "200": {$ref: "#/components/responses/Decided"}
        default: {$ref: "#/components/responses/Refusal"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: Needed on any address but loopback.}
  parameters:
    Job: {name: id, in: path, required: true, schema: {type: string}, description: The jobId of the started event.}
    Run: {name: id, in: path, required: true, schema: {type: integer}, description: The runId.}
  requestBodies:
    Proposal:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [proposal]
            properties: {proposal: {type: string, description: That of a healed step.}}
            additionalProperties: false
  responses:
    Events:
      description: Server-sent events with no name. Each has an id, and one Event as JSON for its data.
      headers:
        Rote-Job: {schema: {type: string}, description: "The jobId, when a job is started."}
      content: {text/event-stream: {schema: {$ref: "#/components/schemas/Event"}}}
    Decided:
      description: How the proposal stands now.
      content: {application/json: {schema: {type: object, required: [standing], properties: {standing: {enum: [accepted, rejected]}}}}}
    Source:
      description: The file as it is on disk.
      content:
        application/json:
          schema:
            type: object
            required: [path, text, version, readOnly, lock, plans]
            properties:
              path: {type: string, description: From the project's folder.}
              text: {type: string, description: "With no byte order mark, and LF for each line end. Nothing in it is masked."}
              version: {type: string}
              readOnly: {type: string, description: "Why it cannot be saved, or nothing. With a reason, the text may be empty."}
              lock: {type: string, description: "The path of a feature's lock file, or nothing."}
              plans: {$ref: "#/components/schemas/Naming"}
    Saved:
      description: It is saved.
      content: {application/json: {schema: {type: object, required: [version], properties: {version: {type: string}}}}}
    Deleted:
      description: It is deleted.
      content:
        application/json:
          schema:
            type: object
            required: [deleted, plans]
            properties:
              deleted: {type: array, items: {type: string}, description: The files that have gone.}
              plans: {$ref: "#/components/schemas/Naming"}
    Diagnostics:
      description: Those of rote lsp, in the order of the lines.
      content:
        application/json:
          schema:
            type: object
            required: [diagnostics]
            properties:
              diagnostics:
                type: array
                items:
                  $ref: "#/components/schemas/Place"
                  required: [severity, cause, remedy]
                  properties:
                    severity: {enum: [mistake, unread, warning], description: "A run refuses a mistake, and needs a model for an unread step."}
                    cause: {type: string}
                    remedy: {type: string}
                    fixes:
                      type: array
                      items:
                        $ref: "#/components/schemas/Place"
                        required: [title, text]
                        properties: {title: {type: string}, text: {type: string, description: What to put in that place.}}
    Refusal:
      description: >-
        400 bad input, 404 no such thing, 409 the file exists or has changed, or the heal is settled,
        413 a body over 256 KiB, 429 too many runs, 502 the model failed.
      content: {application/json: {schema: {type: object, required: [error], properties: {error: {type: string}}}}}
  schemas:
    RunOptions:
      type: object
      properties:
        target: {enum: [rote, playwright, maestro], default: rote}
        baseUrl: {type: string}
        appId: {type: string, description: For maestro.}
        frozen: {type: boolean, description: "Only replay: no compiling, no healing and no model."}
    Naming: {type: array, items: {type: string}, description: The plans that list a feature by its own path.}
    Place:
      type: object
      required: [line, start, end]
      properties:
        line: {type: integer, description: From 1.}
        start: {type: integer, description: Bytes of UTF-8 from the start of the line.}
        end: {type: integer}
    Mode: {enum: [gherkin, description, hybrid], description: "If it is left out, the text decides."}
    Status: {enum: [passed, healed, flaky, failed, blocked, skipped, interrupted, running]}
    Via: {enum: [lock, grammar, model, ""], description: The dearest source that a test drew on. It is empty if no step was carried out.}
    Event:
      type: object
      required: [type]
      properties:
        type:
          enum: [started, phase, cache_lookup, recorded, notice, test_started, scenario_started, step_started, ai_step_compiled,
            step_healed, step_finished, scenario_finished, replay_passed, replay_failed, test_completed, paused, resumed, error, completed]
        jobId: {type: string, description: In started.}
        kind: {type: string, description: In started.}
        title: {type: string, description: In started.}
        phase: {enum: [init, plan, replay, ai, complete], description: In phase.}
        runId: {type: integer, description: In recorded.}
        message: {type: string, description: "In notice, error and resumed. In paused, why pointing will not mend the step."}
        turn: {type: integer, description: In paused.}
        rewordings: {type: array, items: {type: string}, description: In paused.}
        unfound: {type: string, description: "In paused: the step's words for the thing to point at."}
        warning: {type: boolean, description: In notice.}
        file: {type: string, description: "In each event of a test, a scenario or a step."}
        classification: {enum: [replay, ai], description: "In cache_lookup: ai if any step lacks its entry."}
        cacheStats: {$ref: "#/components/schemas/CacheStats"}
        scenarios:
          type: array
          description: In cache_lookup.
          items:
            type: object
            properties:
              line: {type: integer}
              steps: {type: array, items: {type: object, properties: {line: {type: integer}, cached: {type: boolean}}}}
        scenarioLine: {type: integer, description: In each event of a scenario or a step.}
        name: {type: string, description: In scenario_started.}
        index: {type: integer, description: "In each event of a step: its place in its scenario, from 0."}
        cached: {type: boolean, description: In step_started.}
        step: {$ref: "#/components/schemas/Step"}
        by: {enum: [grammar, model], description: In ai_step_compiled.}
        scenario: {$ref: "#/components/schemas/Scenario"}
        status: {$ref: "#/components/schemas/Status"}
        via: {$ref: "#/components/schemas/Via"}
        result: {$ref: "#/components/schemas/Result"}
    Result:
      type: object
      required: [status, ok, exitCode, durationMs, cacheStats, usage, tests]
      properties:
        runId: {type: integer, description: Left out if the run is not in history.}
        status: {$ref: "#/components/schemas/Status"}
        ok: {type: boolean, description: "True for passed, healed and flaky."}
        exitCode: {type: integer, description: What rote run would exit with.}
        error: {type: string}
        durationMs: {type: integer}
        cacheStats: {$ref: "#/components/schemas/CacheStats"}
        usage: {$ref: "#/components/schemas/Usage"}
        tests:
          type: array
          items:
            type: object
            required: [file, status, via, cacheStats]
            properties:
              file: {type: string}
              status: {$ref: "#/components/schemas/Status"}
              via: {$ref: "#/components/schemas/Via"}
              cacheStats: {$ref: "#/components/schemas/CacheStats"}
    CacheStats:
      type: object
      description: Counts of steps.
      required: [total, hits, misses, byGrammar, byModel, healed]
      properties:
        total: {type: integer}
        hits: {type: integer, description: Needed no compiling when the run began.}
        misses: {type: integer}
        byGrammar: {type: integer, description: Compiled in this run.}
        byModel: {type: integer, description: Compiled in this run.}
        healed: {type: integer}
    Usage:
      type: object
      required: [modelCalls, inputTokens, cachedTokens, outputTokens, costUsd]
      properties:
        modelCalls: {type: integer}
        inputTokens: {type: integer}
        cachedTokens: {type: integer}
        outputTokens: {type: integer}
        costUsd: {type: [number, "null"], description: Null if any call has no known price.}
    Run:
      type: object
      required: [runId, kind, paths, target, status, ok, startedAt, durationMs, stats, usage]
      properties:
        runId: {type: integer}
        kind: {type: string, examples: [run, plan]}
        paths: {type: array, items: {type: string}}
        target: {type: string}
        status: {$ref: "#/components/schemas/Status"}
        ok: {type: boolean}
        error: {type: string}
        startedAt: {type: string, format: date-time}
        durationMs: {type: integer}
        stats: {type: object, description: Counts of scenarios by status., additionalProperties: {type: integer}}
        usage: {$ref: "#/components/schemas/Usage"}
    Scenario:
      type: object
      required: [title, file, line, status, durationMs, steps]
      properties:
        title: {type: string}
        file: {type: string}
        line: {type: integer}
        status: {$ref: "#/components/schemas/Status"}
        durationMs: {type: integer}
        steps: {type: array, items: {$ref: "#/components/schemas/Step"}}
        trace: {type: string, format: uri-reference}
        video: {type: string, format: uri-reference}
    Step:
      type: object
      required: [title, line, status, durationMs]
      properties:
        title: {type: string}
        line: {type: integer}
        status: {$ref: "#/components/schemas/Status"}
        source: {enum: [lock, project, grammar, model]}
        inferred: {type: boolean, description: A model chose what it expects.}
        durationMs: {type: integer}
        code: {type: string, description: For Playwright Test.}
        error:
          type: object
          required: [message]
          properties:
            message: {type: string}
            expected: {type: string}
            seen: {type: string}
            page: {type: string}
            person: {type: string, description: "Whose page it is, where the scenario has several people"}
            screenshot: {type: string, format: uri-reference}
        heals:
          type: array
          items:
            type: object
            required: [was, now, tier]
            properties:
              was: {type: string}
              now: {type: string}
              tier: {enum: [likeness, sentence, model]}
              screenshot: {type: string, format: uri-reference}
        proposal: {type: string, description: "What to accept or reject. It is set once the scenario has ended green."}
        pictures:
          type: array
          items:
            type: object
            required: [outcome]
            properties:
              path: {type: string, description: From the project's folder.}
              outcome: {enum: [same, different, missing, stored, updated, unstored]}
              before: {type: string, format: uri-reference}
              after: {type: string, format: uri-reference}
              diff: {type: string, format: uri-reference}
    Files:
      type: array
      items:
        type: object
        required: [url, path, test]
        properties:
          url: {type: string, format: uri-reference}
          path: {type: string, description: From the project's folder.}
          test: {type: string, description: The scenario's name.}
