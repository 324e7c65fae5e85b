"""The turtle of Google Colab's notebooks."""
