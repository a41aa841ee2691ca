"""What a seat may know. Whatever goes to a player or to the table screen comes through here.

A `View` is built by allowing things in. Nothing is made by striking words out of the GM's text.
"""
