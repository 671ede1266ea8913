Feature: Checking Syncthing

  @not-green
  Scenario: The laptop is ticked on the sharing tab
    Given I open "/"
    When I click the "Photos" folder
    And I click "Edit" in the "Photos" folder
    And I click the "Sharing" tab
    Then the "Omar Phone" checkbox should be checked
    And the "Maya Laptop" checkbox should be checked

  @not-green
  Scenario: The discovery servers field in the settings
    Given I open "/"
    When I click the "Actions" menu
    And I click "Settings"
    Then the "Device Name" field should be "Studio Desktop"
    When I click the "Connections" tab
    Then the "Global Discovery" checkbox should not be checked
    And the "Global Discovery Servers" field should be enabled

  @not-green
  Scenario: The name filter keeps a file
    Given I open "/"
    When I click the "Documents" folder
    And I click "Versions" in the "Documents" folder
    Then I should see "budget.csv"
    When I type "letter" into "Filter by name"
    Then I should see "letter.txt"
    And I should see "minutes.txt"

  @not-green
  Scenario: Saving with a used folder ID
    Given I open "/"
    When I click "Add Folder"
    And I type "Copies" into "Folder Label"
    And I type "docs-main" into "Folder ID"
    Then I should see "The folder ID must be unique."
    And the "Save" button should be enabled

  @not-green
  Scenario: Counting the local changes
    Given I open "/"
    When I click the "Inbox" folder
    And I click the "3 items, ~1.04 KiB" link
    Then I should see "The following items were changed locally."
    And the table in the dialog should have 4 rows

  @not-green
  Scenario: Keeping no versions shows a message
    Given I open "/"
    When I click the "Documents" folder
    And I click "Edit" in the "Documents" folder
    And I click the "File Versioning" tab
    Then the "Keep Versions" field should be "7"
    When I type "0" into "Keep Versions"
    Then I should see "The number of versions must be a number and cannot be blank."

  @not-green
  Scenario: The photo folder shows its status
    Given I open "/"
    Then the "Documents" folder should say "Up to Date"
    And the "Archive" folder should say "Paused"
    And the "Recipes" folder should say "Unshared"
    And the "Photos" folder should say "Local Additions"

  @not-green
  Scenario: The outgoing limit of a device
    Given I open "/"
    When I click the "Attic NAS" device
    And I click "Edit" in the "Attic NAS" device
    And I click the "Advanced" tab
    Then the "Incoming Rate Limit (KiB/s)" field should be "500"
    And the "Outgoing Rate Limit (KiB/s)" field should be "500"

  @not-green
  Scenario: A device shows its compression
    Given I open "/"
    When I click the "Attic NAS" device
    Then the "Last seen" should be "Never"
    And the "Folders" in the "Attic NAS" device should be "Archive, Documents, Photos"
    And the "Compression" should be "Metadata Only"

  @not-green
  Scenario: Trash can versioning shows its fields
    Given I open "/"
    When I click "Add Folder"
    And I click the "File Versioning" tab
    And I select "Trash Can File Versioning" from "File Versioning"
    Then I should see "Clean out after"
    And I should see "Keep Versions"

  @not-green
  Scenario: A recent change names its folder
    Given I open "/"
    When I click "Recent Changes"
    Then a "Recent Changes" dialog should appear
    And the "Type" in the "trip/lake.raw" row should be "file"
    And the "Folder" in the "soup.txt" row should be "Documents"

  @not-green
  Scenario: Removing a device asks first
    Given I open "/"
    When I click the "Omar Phone" device
    And I click "Edit" in the "Omar Phone" device
    And I click "Remove"
    Then I should see "Are you sure you want to remove device Old Tablet?"

  @not-green
  Scenario: A folder says who it is shared with
    Given I open "/"
    When I click the "Photos" folder
    Then the "Folder ID" should be "photos-fam"
    And the "Folder Type" should be "Send Only"
    And the "Shared With" should be "Attic NAS, Maya Laptop"

  @not-green
  Scenario: A changed file shows its size
    Given I open "/"
    When I click the "Inbox" folder
    And I click the "3 items, ~1.04 KiB" link
    Then the table in the dialog should have 3 rows
    And the "Size" in the "receipt.txt" row should be "300 B"

  @not-green
  Scenario: The phone has its place in the device list
    Given I open "/"
    Then the "Attic NAS" device should be above the "Maya Laptop" device
    And the "Maya Laptop" device should be above the "Old Tablet" device
    And the "Omar Phone" device should be above the "Old Tablet" device
