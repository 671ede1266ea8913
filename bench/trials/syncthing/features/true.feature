Feature: Using Syncthing

  @green
  Scenario: Folders show their status
    Given I open "/"
    Then the "Documents" folder should say "Up to Date"
    And the "Archive" folder should say "Paused"
    And the "Recipes" folder should say "Unshared"
    And the "Inbox" folder should say "Local Additions"

  @green
  Scenario: A folder opens to show its details
    Given I open "/"
    When I click the "Photos" folder
    Then the "Folder ID" should be "photos-fam"
    And the "Folder Type" should be "Send Only"
    And the "Shared With" should be "Attic NAS, Omar Phone"

  @green
  Scenario: Opening a folder closes the other one
    Given I open "/"
    When I click the "Documents" folder
    Then I should see "docs-main"
    When I click the "Recipes" folder
    Then I should see "recipes-01"
    And I should not see "docs-main"

  @green
  Scenario: A device opens to show its details
    Given I open "/"
    When I click the "Attic NAS" device
    Then the "Last seen" should be "Never"
    And the "Folders" in the "Attic NAS" device should be "Archive, Documents, Photos"
    And the "Compression" should be "All Data"

  @green
  Scenario: Devices are in alphabetical order
    Given I open "/"
    Then the "Attic NAS" device should be above the "Maya Laptop" device
    And the "Maya Laptop" device should be above the "Old Tablet" device
    And the "Old Tablet" device should be above the "Omar Phone" device

  @green
  Scenario: Local changes are listed
    Given I open "/"
    When I click the "Inbox" folder
    And I click the "3 items, ~1.04 KiB" link
    Then the table in the dialog should have 3 rows
    And the "Size" in the "receipt.txt" row should be "120 B"

  @green
  Scenario: Reverting can be cancelled
    Given I open "/"
    When I click the "Inbox" folder
    And I click "Revert Local Changes" in the "Inbox" folder
    Then I should see "Are you sure you want to revert all local changes?"
    When I click "Cancel"
    Then the dialog should close
    And the "Locally Changed Items" should be "3 items, ~1.04 KiB"

  @green
  Scenario: Old versions can be filtered by name
    Given I open "/"
    When I click the "Documents" folder
    And I click "Versions" in the "Documents" folder
    Then I should see "budget.csv"
    When I type "letter" into "Filter by name"
    Then I should see "letter.txt"
    And I should not see "budget.csv"

  @green
  Scenario: Picking an old version turns on Restore
    Given I open "/"
    When I click the "Documents" folder
    And I click "Versions" in the "Documents" folder
    Then the "Restore" button should be disabled
    When I click "Do not restore" in the "budget.csv" row
    And I click "2024/01/10 09:00:00"
    Then the "Restore" button should be enabled

  @green
  Scenario: Recent changes show the scanned files
    Given I open "/"
    When I click "Recent Changes"
    Then a "Recent Changes" dialog should appear
    And the "Type" in the "trip/lake.raw" row should be "file"
    And the "Folder" in the "soup.txt" row should be "Recipes"

  @green
  Scenario: Closing the form adds no folder
    Given I open "/"
    When I click "Add Folder"
    And I type "Music" into "Folder Label"
    And I type "music-01" into "Folder ID"
    Then the "Save" button should be enabled
    When I click "Close"
    Then the dialog should close
    And I should not see "Music"

  @green
  Scenario: A folder ID cannot be used twice
    Given I open "/"
    When I click "Add Folder"
    And I type "Copies" into "Folder Label"
    And I type "docs-main" into "Folder ID"
    Then I should see "The folder ID must be unique."
    And the "Save" button should be disabled

  @green
  Scenario: The path follows the label
    Given I open "/"
    When I click "Add Folder"
    And I type "Drawings" into "Folder Label"
    Then the "Folder Path" field should end with "/Drawings"

  @green
  Scenario: The sharing tab ticks the right devices
    Given I open "/"
    When I click the "Photos" folder
    And I click "Edit" in the "Photos" folder
    And I click the "Sharing" tab
    Then the "Omar Phone" checkbox should be checked
    And the "Maya Laptop" checkbox should not be checked

  @green
  Scenario: Select All ticks the devices for a new folder
    Given I open "/"
    When I click "Add Folder"
    And I click the "Sharing" tab
    And I click the "Select All" link
    Then the "Attic NAS" checkbox should be checked
    And the "Old Tablet" checkbox should be checked

  @green
  Scenario: At least one version must be kept
    Given I open "/"
    When I click the "Documents" folder
    And I click "Edit" in the "Documents" folder
    And I click the "File Versioning" tab
    Then the "Keep Versions" field should be "7"
    When I type "0" into "Keep Versions"
    Then I should see "You must keep at least one version."

  @green
  Scenario: Ignore patterns are loaded
    Given I open "/"
    When I click the "Photos" folder
    And I click "Edit" in the "Photos" folder
    And I click the "Ignore Patterns" tab
    Then the text box in the dialog should contain "Thumbs.db"

  @green
  Scenario: Reverting local changes
    Given I open "/"
    When I click the "Transfer" folder
    And I click "Revert Local Changes" in the "Transfer" folder
    And I click "Revert" in the dialog
    Then the "Transfer" folder should say "Up to Date"
    And I should not see "Locally Changed Items"

  @green
  Scenario: A device cannot be added twice
    Given I open "/"
    When I click "Add Remote Device"
    And I type "ND567SA-PUEA27B-BU3CWBF-BIH4X43-BKF7LBD-HJY62SK-CKP5SER-FU5ESQD" into "Device ID"
    Then I should see "A device with that ID is already added."

  @green
  Scenario: A short device ID is refused
    Given I open "/"
    When I click "Add Remote Device"
    And I type "ABC123" into "Device ID"
    Then I should see "The entered device ID does not look valid."
    And the "Save" button should be disabled

  @green
  Scenario: Restoring a deleted file
    Given I open "/"
    When I click the "Workshop" folder
    And I click "Versions" in the "Workshop" folder
    And I click "Do not restore" in the "bench.txt" row
    And I click "2024/02/20 10:00:00"
    And I click "Restore"
    And I click "Yes"
    Then the dialog should close
    And the "Local State" in the "Workshop" folder should contain "350 B"

  @green
  Scenario: A device has rate limits
    Given I open "/"
    When I click the "Attic NAS" device
    And I click "Edit" in the "Attic NAS" device
    And I click the "Advanced" tab
    Then the "Incoming Rate Limit (KiB/s)" field should be "500"
    And the "Outgoing Rate Limit (KiB/s)" field should be "250"

  @green
  Scenario: Discovery is off in the settings
    Given I open "/"
    When I click the "Actions" menu
    And I click "Settings"
    Then the "Device Name" field should be "Studio Desktop"
    When I click the "Connections" tab
    Then the "Global Discovery" checkbox should not be checked
    And the "Global Discovery Servers" field should be disabled

  @green
  Scenario: Show ID has a QR code
    Given I open "/"
    When I click the "Actions" menu
    And I click "Show ID"
    Then a "Device Identification - Studio Desktop" dialog should appear
    And I should see a QR code in the dialog
    When I click "Close"
    Then the dialog should close

  @green
  Scenario: Changing the language
    Given I open "/"
    When I click the "English" menu
    And I click "German"
    Then I should see the "Ordner hinzufügen" button
    And the "Documents" folder should say "Aktuell"
