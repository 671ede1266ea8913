Feature: Reviewing experiments, runs and models in MLflow

  Background:
    Given I open "/"

  @not-green
  Scenario: The runs table shows how long a run took
    When I click the "Bike Demand" link
    Then I should see "5 matching runs"
    And the "Duration" of the "forest-large" run should be "2.5min"

  @not-green
  Scenario: An experiment cannot be created without a name
    When I click the "New Experiment" button
    And I click "Create"
    Then the "Create Experiment" dialog should still be open
    And I should see the error "Please input a new name for the new experiment." under "Artifact Location"

  @not-green
  Scenario: Filtering runs by a parameter
    When I click the "Bike Demand" link
    And I type "params.algorithm = 'forest'" into the search box above the runs table
    And I press Enter
    Then I should see "2 matching runs"
    And the runs table should contain "forest-large" and "boost-tuned"

  @not-green
  Scenario: Sorting runs by their error
    When I click the "Bike Demand" link
    And I click "Sort: Created"
    And I choose "rmse" from the menu
    Then I should see a "Sort: rmse" button
    And the runs should be in the order "boost-crashed", "linear-baseline", "forest-large", "forest-small", "boost-tuned"

  @not-green
  Scenario: Adding a parameter column
    When I click the "Bike Demand" link
    And I click "Columns"
    And I uncheck "Dataset" in the column list
    And I check "depth" in the column list
    And I click the "Bike Demand" heading to close the list
    Then the "depth" column should show "2" for "forest-large"

  @not-green
  Scenario: Selecting several runs
    When I click the "Bike Demand" link
    And I check the box in the "forest-small" row
    And I check the box in the "forest-large" row
    Then the "Compare" button should be enabled
    And the "Rename" button should be enabled

  @not-green
  Scenario: A comparison can show what two runs share
    When I click the "Bike Demand" link
    And I check the box in the "forest-small" row
    And I check the box in the "forest-large" row
    And I click "Compare"
    And I turn off "Show diff only" in the "Parameters" section
    Then "Show diff only" should be off in the "Metrics" section

  @not-green
  Scenario: Deleting one run leaves the others
    When I click the "Wind Speed" link
    And I check the box in the "wind-south" row
    And I click the "Delete" button
    Then the dialog should say "1 experiment run will be deleted."
    When I click "Delete" in the dialog
    Then "wind-north" should be the only run in the table

  @not-green
  Scenario: Runs from two experiments are counted together
    When I click the "Bike Demand" link
    And I check the box next to "Bike Repairs"
    Then I should see the heading "Displaying Runs from 2 Experiments"
    And I should see "8 matching runs"

  @not-green
  Scenario: The overview names who made a run
    When I click the "Bike Demand" link
    And I click the "forest-small" run
    Then the "Status" should be "Finished"
    And "Created by" should be "priya"

  @not-green
  Scenario: The lowest value of a metric
    When I click the "Bike Demand" link
    And I click the "boost-tuned" run
    And I click "rmse" in the "Metrics" table
    Then the "Max" column of the "rmse" row should contain "52.5"
    And the "Min" column of the "rmse" row should contain "26.8"

  @not-green
  Scenario: Reading a value from a CSV artifact
    When I click the "Bike Demand" link
    And I click the "boost-tuned" run
    And I open the "Artifacts" tab
    And I click the "reports" folder
    And I click "errors.csv"
    Then the "error" column should show "17.9" for "Harbour"

  @not-green
  Scenario: A renamed run has its new name in the experiment
    When I click the "Sandbox" link
    And I click the "label-me" run
    And I open the three-dot menu at the top right
    And I choose "Rename"
    And I change "New run name" to "night-batch-2"
    And I click "Save"
    And I click the "Sandbox" link
    Then the runs table should contain "night-batch-1"

  @not-green
  Scenario: Counting the models that match a filter
    When I click "Models" in the top bar
    And I click "Try it now"
    And I type "bike" into "Filter registered models by name or tags" and press Enter
    Then I should not see "crop-estimator"
    And the table should list 3 models

  @not-green
  Scenario: The versions of a model show their aliases
    When I click "Models" in the top bar
    And I click "Try it now"
    And I click the "bike-forecaster" link
    Then I should see "Serves the dock planning dashboard."
    And the "Version 3" row should have the alias "champion"
