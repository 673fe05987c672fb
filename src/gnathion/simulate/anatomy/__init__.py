"""Subjects as signed distance fields: millimetres to the surface, negative inside.

Everything lies in the occlusal frame: the origin is between the lower incisal edges, x runs to the left,
y backwards in the occlusal plane and z upwards.
"""
