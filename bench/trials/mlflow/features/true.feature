Feature: Tracking experiments, runs and models in MLflow

  Background:
    Given I open "/"

  @green
  Scenario: An experiment lists its runs
    When I click the "Bike Demand" link
    Then I should see "Predicts hourly bike rentals for each dock."
    And I should see "5 matching runs"
    And the "Duration" of the "forest-large" run should be "7.0min"

  @green
  Scenario: Searching narrows the experiment list
    When I type "Bike" into "Search experiments"
    Then I should see "Bike Demand" and "Bike Repairs" in the experiment list
    But I should not see "Crop Yield"

  @green
  Scenario: A new experiment starts empty
    When I click the "New Experiment" button
    And I enter "Solar Output" as the "Experiment Name"
    And I click "Create"
    Then I should see the heading "Solar Output"
    And I should see "No runs logged"

  @green
  Scenario: An experiment needs a name that is not taken
    When I click the "New Experiment" button
    And I click "Create"
    Then I should see the error "Please input a new name for the new experiment."
    When I enter "Crop Yield" as the "Experiment Name"
    Then I should see the error 'Experiment "Crop Yield" already exists.'
    And the "Create Experiment" dialog should still be open

  @green
  Scenario: Deleting an experiment
    When I click the trash icon next to "Obsolete Study"
    Then the dialog should say "will be deleted"
    When I click "Delete" in the dialog
    Then "Obsolete Study" should no longer be in the experiment list

  @green
  Scenario: Viewing two experiments together
    When I click the "Bike Demand" link
    And I check the box next to "Bike Repairs"
    Then I should see the heading "Displaying Runs from 2 Experiments"
    And the runs table should contain "chain-wear" and "forest-small"
    And I should see "7 matching runs"

  @green
  Scenario: Filtering runs by a metric
    When I click the "Bike Demand" link
    And I type "metrics.rmse < 30" into the search box above the runs table
    And I press Enter
    Then I should see "2 matching runs"
    And the runs table should contain "boost-tuned" and "forest-large"
    But I should not see "forest-small"

  @green
  Scenario: Sorting runs by a metric
    When I click the "Bike Demand" link
    And I click "Sort: Created"
    And I choose "r2" from the menu
    Then I should see a "Sort: r2" button
    And the runs should be in the order "boost-tuned", "forest-large", "forest-small", "linear-baseline", "boost-crashed"

  @green
  Scenario: Choosing the columns of the runs table
    When I click the "Bike Demand" link
    And I click "Columns"
    And I uncheck "Dataset" in the column list
    And I check "rmse" in the column list
    And I click the "Bike Demand" heading to close the list
    Then the runs table should not have a "Dataset" column
    And the "rmse" column should show "35.7" for "forest-small"

  @green
  Scenario: Expanding a parent run shows its children
    When I click the "Crop Yield" link
    Then I should see "wheat-sweep"
    But I should not see "wheat-trial-a"
    When I click the plus icon next to "wheat-sweep"
    Then the runs table should contain "wheat-trial-a" and "wheat-trial-b"

  @green
  Scenario: Compare needs two selected runs
    When I click the "Bike Demand" link
    And I check the box in the "forest-small" row
    Then the "Compare" button should be disabled
    When I check the box in the "forest-large" row
    Then the "Compare" button should be enabled
    And the "Rename" button should be disabled

  @green
  Scenario: Comparing two runs
    When I click the "Bike Demand" link
    And I check the box in the "forest-small" row
    And I check the box in the "forest-large" row
    And I click "Compare"
    Then I should see "Comparing 2 Runs from 1 Experiment"
    When I turn off "Show diff only" in the "Parameters" section
    Then the "algorithm" row should show "forest"
    And the "depth" row should show "4" and "12"

  @green
  Scenario: Deleting two runs at once
    When I click the "Spam Filter" link
    And I check the box in the "spam-drop-a" row
    And I check the box in the "spam-drop-b" row
    And I click the "Delete" button
    Then the dialog should say "2 experiment runs will be deleted."
    When I click "Delete" in the dialog
    Then "spam-keep" should be the only run in the table

  @green
  Scenario: Restoring a deleted run
    When I click the "Tide Levels" link
    And I select "Deleted" from the "State" dropdown
    And I check the box in the "tide-archived" row
    And I click "Restore"
    And I click "Restore" in the "Restore Experiment Run" dialog
    And I select "Active" from the "State" dropdown
    Then the runs table should contain "tide-current" and "tide-archived"

  @green
  Scenario: The overview of a failed run
    When I click the "Bike Demand" link
    And I click the "boost-crashed" run
    Then the "Overview" tab should be selected
    And the "Status" should be "Failed"
    And "Created by" should be "priya"

  @green
  Scenario: Searching the parameters of a run
    When I click the "Bike Demand" link
    And I click the "boost-tuned" run
    And I type "learn" into "Search parameters"
    Then I should see the heading "Parameters (1)"
    And the value of "learning_rate" should be "0.05"
    And I should not see "algorithm"

  @green
  Scenario: The history of a metric
    When I click the "Bike Demand" link
    And I click the "boost-tuned" run
    And I click "rmse" in the "Metrics" table
    Then the "Time (Relative)" radio button should be selected
    And the "Min" column of the "rmse" row should contain "24.3"

  @green
  Scenario: Previewing a CSV artifact
    When I click the "Bike Demand" link
    And I click the "boost-tuned" run
    And I open the "Artifacts" tab
    And I click the "reports" folder
    And I click "errors.csv"
    Then I should see "Previewing the first 3 rows"
    And the "trips" column should show "980" for "Station"

  @green
  Scenario: Renaming a run
    When I click the "Sandbox" link
    And I click the "rename-me" run
    And I open the three-dot menu at the top right
    And I choose "Rename"
    And I change "New run name" to "final-candidate"
    And I click "Save"
    Then I should see the heading "final-candidate"

  @green
  Scenario: A run keeps its description
    When I click the "Sandbox" link
    And I click the "describe-me" run
    And I click the pencil icon next to "Description"
    And I type "Checked against the March data." into the description editor
    And I click "Save"
    Then I should not see "No description"
    When I reload the page
    Then I should see "Checked against the March data." under "Description"

  @green
  Scenario: Filtering registered models
    When I click "Models" in the top bar
    And I click "Try it now"
    And I type "bike" into "Filter registered models by name or tags" and press Enter
    Then the table should list 2 models
    And the "Latest version" of "bike-forecaster" should be "Version 3"
    And I should not see "crop-estimator"

  @green
  Scenario: A model version shows where it came from
    When I click "Models" in the top bar
    And I click "Try it now"
    And I click the "bike-forecaster" link
    Then the "Version 2" row should have the alias "champion"
    When I click the "Version 2" link
    Then I should see the heading "Version 2"
    And the "Source Run" should be "forest-large"

  @green
  Scenario: Creating a registered model
    When I click "Models" in the top bar
    And I click "Try it now"
    And I click "Create Model"
    And I enter "wind-ranker" as the "Model name"
    And I click "Create" in the dialog
    Then I should see the heading "wind-ranker"
    And I should see "No models versions are registered yet."

  @green
  Scenario: Giving a model version an alias
    When I click "Models" in the top bar
    And I click "Try it now"
    And I click the "tide-predictor" link
    And I click "Add" in the "Version 1" row
    And I type "canary" into the alias box in the dialog and press Enter
    And I click "Save aliases"
    Then the dialog should close
    And the "Version 1" row should have the alias "canary"

  @green
  Scenario: Creating a prompt
    When I click "Prompts" in the top bar
    And I click "Create prompt"
    And I enter "dock-summary" as the "Name"
    And I enter "Summarise the day at this dock." as the "Prompt"
    And I click "Create" in the dialog
    Then I should see "Viewing version 1"
    And I should see "Summarise the day at this dock."
