# A small Django project around django-oscar.
