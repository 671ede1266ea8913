Feature: Journeys that leave the page

  Scenario: An editor's page goes live when the admin approves it
    Given Ann and Bo are in separate browsers
    And Ann is logged in as admin
    And Bo is logged in as editor
    When Bo visits "/admin/pages/add/club/articlepage/2/"
    And Bo fills in "Title" with "Winter reading ${random.word}"
    And Bo clicks "More actions"
    And Bo clicks "Submit to Moderators approval"
    Then Bo sees "submitted for moderation"
    When Ann visits "/admin/"
    Then Ann sees "Winter reading ${random.word}" in the "Awaiting your review" section
    When Ann clicks "Actions" in the "Winter reading ${random.word}" row
    And Ann clicks "Approve"
    And Bo visits "/admin/pages/2/"
    Then Bo sees that the "Winter reading ${random.word}" row contains "Live"

  Scenario: A new editor resets her password by email
    Given Ann and Cy are in separate browsers
    And Ann is logged in as admin
    When Ann visits "/admin/users/new/"
    And she fills in the form with:
      | Username              | ${random.word}  |
      | Email                 | ${random.email} |
      | First name            | Cy              |
      | Last name             | Reader          |
      | Password              | first-pass-1    |
      | Password confirmation | first-pass-1    |
    And she clicks the first "Roles" tab
    And she checks "Editors"
    And she clicks "Create"
    Then she sees a success message
    When Cy visits "/admin/login/"
    And she clicks "Forgotten password?"
    And she types "${random.email}" into "Enter your email address to reset your password"
    And she clicks "Reset password"
    Then "${random.email}" receives an email with the subject "Password reset"
    And the email contains "${random.word}"
    When Cy follows the link in the email
    And she types "second-pass-2" into "New password"
    And she types "second-pass-2" into "New password confirmation"
    And she clicks "Reset password"
    Then she sees "Password change successful"
    When she visits "/admin/login/"
    And she logs in as "${random.word}" with password "second-pass-2"
    Then she sees "Cy Reader"
