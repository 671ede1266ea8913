Feature: Several people, and one-time codes

  Scenario: Each has cookies and storage of their own, and values are shared
    Given Ann and Bo are in separate browsers
    And Bo is logged in as editor
    And both visit "/account.html"
    Then Bo sees "Hello Eddie"
    And Ann does not see "Hello Eddie"
    When Bo remembers a random word as "name"
    And Ann types "${name}" into "User"
    And she clicks "Sign in"
    Then "Hello ${name}" is shown
    But "Hello ${name}" is not visible to Bo

  Scenario: A person who opens no page starts where the login has ended
    Given Ann and Bo are in separate browsers
    And Bo is logged in as editor
    Then Bo sees "Hello Eddie"

  Scenario: A short toast outlasts the other person's turn
    Given Ann and Bo are in separate browsers
    And both visit "/desk.html"
    When both click "Ping"
    Then both see "Pong"

  Scenario: A code in a login
    Given I am logged in as guarded
    When I visit "/desk.html"
    Then I see "Verified"

  Scenario: With no browsers of their own, names are one person
    When Ann visits "/desk.html"
    And Ann types "Mine" into "Note"
    Then Bo sees that the "Note" field is "Mine"
