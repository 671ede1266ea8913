Feature: Email

  Scenario: Signing up and ordering
    Given I open "/sign-up"
    When I fill in "Email" with "ada@example.com"
    Then "ada@example.com" receives no email
    When I click "Sign up"
    Then "ada@example.com" receives an email with the subject "Confirm"
    When I follow the "Confirm" link in the email
    And I type the code from the email into "Code"
    Then I should see "Your address is confirmed"
    When I click "Order"
    Then an email from "shop@example.com" containing "Assam" is sent to "ada@example.com"
    And the email contains "Your order has left"
    And the email's subject starts with "Order"
    And the email has an attachment "bill.pdf"
    And the attachment "bill.pdf" contains "€17.00"
    When I follow the link in the email
    Then I should see "Your receipt"
