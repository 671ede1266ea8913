name: rote
description: Run browser tests written in plain English, and keep their report as an artifact.

inputs:
  args:
    description: What follows "rote run". Quotes group words; variables and wildcards are not expanded.
    default: ""
  base-url:
    description: The URL of the app, if rote.yaml does not give it.
    default: ""
  working-directory:
    description: The folder that holds rote.yaml and the features.
    default: .
  output:
    description: The "output" folder of rote.yaml, from the working directory. Its runs/ folder is kept.
    default: .rote
  artifact-name:
    description: The name of the artifact. Each job of a matrix needs its own.
    default: rote-report
  retention-days:
    description: How many days to keep the artifact. The default is the repository's setting.
    default: ""

outputs:
  exit-code:
    description: The exit code of rote. 0 is green, 1 failed, 2 bad input and 3 blocked.
    value: ${{ steps.run.outputs.exit-code }}
  report-folder:
    description: The folder with report.html, report.json, junit.xml and runs/.
    value: ${{ steps.run.outputs.report-folder }}

# Inputs reach the scripts only through env, so that no input can become shell code.
runs:
  using: composite
  steps:
    - name: Find rote
      id: find
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: bash "$GITHUB_ACTION_PATH/packages/action/find.sh"

    - name: Set up Go
      if: steps.find.outputs.path == ''
      uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false

    - name: Build rote
      id: build
      if: steps.find.outputs.path == ''
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/packages/action/build.sh"

    - name: Run rote
      id: run
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ROTE: ${{ steps.find.outputs.path || steps.build.outputs.path }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_BASE_URL: ${{ inputs.base-url }}
        INPUT_OUTPUT: ${{ inputs.output }}
      run: bash "$GITHUB_ACTION_PATH/packages/action/run.sh"

    - name: Keep the report
      if: always() && steps.run.outputs.report-folder != ''
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact-name }}
        path: ${{ steps.run.outputs.report-folder }}
        retention-days: ${{ inputs.retention-days }}
