accessibility:
  known:
    - html-lang-valid
    - {rule: image-alt, element: .advert}
    - {rule: link-name, page: /audit-o*}
